# Traditional Chinese is made from the Simplified by OpenCC, with the terms of traditional.txt.
find_program(OPENCC opencc REQUIRED)

# Converts `source` into `output`, and appends that to the list.
function(zhanqi_to_traditional list source output)
    cmake_path(GET output PARENT_PATH folder)
    file(MAKE_DIRECTORY ${folder})
    set(terms ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/traditional)
    add_custom_command(OUTPUT ${output} COMMAND ${OPENCC} -c ${terms}.json -i ${source} -o ${output}
        DEPENDS ${source} ${terms}.json ${terms}.txt VERBATIM)
    list(APPEND ${list} ${output})
    return(PROPAGATE ${list})
endfunction()
