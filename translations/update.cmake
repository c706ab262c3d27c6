# Brings the catalogues up to date with the sources. Given WORK, it does so to copies in that folder instead, and fails
# if a string is untranslated or a catalogue is stale.
set(folder ${CMAKE_CURRENT_LIST_DIR})
if(WORK)
    file(REMOVE_RECURSE ${WORK})
    file(COPY ${folder}/en.ts ${folder}/zh_CN.ts DESTINATION ${WORK})
    set(folder ${WORK})
endif()

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
set(scan ${LUPDATE} -silent -no-obsolete -locations none -tr-function-alias tr+=later -I ${root} app dialogs views)
execute_process(COMMAND ${scan} -ts ${folder}/zh_CN.ts WORKING_DIRECTORY ${root} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${scan} -pluralonly -ts ${folder}/en.ts WORKING_DIRECTORY ${root} COMMAND_ERROR_IS_FATAL ANY)

if(WORK)
    foreach(name en.ts zh_CN.ts)
        file(READ ${WORK}/${name} scanned)
        file(READ ${CMAKE_CURRENT_LIST_DIR}/${name} committed)
        if(scanned MATCHES "type=\"unfinished\"" OR NOT scanned STREQUAL committed)
            message(FATAL_ERROR "${name} is stale or unfinished: build the target update_translations, and translate.")
        endif()
    endforeach()
endif()
