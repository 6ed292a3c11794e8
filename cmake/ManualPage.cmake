# Makes the manual page from the command's own help, so that the two cannot differ.

# Sets `result` to what the program prints for the remaining arguments.
function(sagui_ask result program)
  execute_process(COMMAND ${program} ${ARGN} OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Appends text to `page` with its layout kept, and with nothing left that roff would read as a request or
# would typeset as a character that cannot be pasted into a shell.
function(sagui_append_verbatim text)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "'" "\\(aq" text "${text}")
  string(REPLACE "^" "\\(ha" text "${text}")
  string(REPLACE "\n." "\n\\&." text "\n${text}")
  string(REGEX REPLACE "\n(Usage|Commands|Options|Examples):" "\n\\\\fB\\1:\\\\fR" text "${text}")
  set(page "${page}.nf${text}\n.fi\n" PARENT_SCOPE)
endfunction()

function(sagui_write_manual_page program path)
  sagui_ask(version ${program} --version)
  sagui_ask(overview ${program} --help)
  set(page ".\\\" -*- coding: UTF-8 -*-\n.TH SAGUI 1 \"\" \"${version}\" \"User Commands\"\n")
  string(APPEND page ".SH NAME\nsagui \\- exact answers to the square spiral and to named formulas\n")
  string(APPEND page ".SH DESCRIPTION\n")
  sagui_append_verbatim("${overview}")

  string(APPEND page ".SH COMMANDS\n")
  string(REGEX MATCHALL "\n  [a-z]+( [a-z]+)?  " commands "${overview}")
  foreach(command IN LISTS commands)
    string(STRIP "${command}" command)
    separate_arguments(words UNIX_COMMAND "${command}")
    sagui_ask(help ${program} ${words} --help)
    string(APPEND page ".SS sagui ${command}\n")
    sagui_append_verbatim("${help}")
  endforeach()
  file(WRITE ${path} "${page}")
endfunction()
