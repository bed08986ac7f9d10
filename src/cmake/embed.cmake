# Sets `result` to the initialiser of a char array that holds the file at `path`, with \n for its line
# ends, and a final 0. It lists the bytes, because MSVC caps a string literal at 16,380 of them and a
# concatenation at 65,535; nor can any byte upset the source's syntax or encoding this way.
function(embed_file result path)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  string(REPLACE "'\\x0d','\\x0a'," "'\\x0a'," bytes "${bytes}")
  string(REPLACE "'\\x0a'," "'\\x0a',\n" bytes "${bytes}")
  set(${result} "{\n${bytes}0}" PARENT_SCOPE)
endfunction()
