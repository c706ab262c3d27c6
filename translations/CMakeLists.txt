set(scan -silent -no-obsolete -locations none -tr-function-alias tr+=later -I ${PROJECT_SOURCE_DIR} app dialogs views)
add_custom_target(update_translations
    COMMAND Qt6::lupdate ${scan} -ts translations/zh_CN.ts
    COMMAND Qt6::lupdate ${scan} -pluralonly -ts translations/en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
