# Builds and runs the tests, getting Catch2 first if the system has none:
#   cmake -P tests/run.cmake
# Nothing is installed: a fetched Catch2 stays in the build folder. -DOPTIONS=a;b goes to CMake.
cmake_minimum_required(VERSION 3.16)

get_filename_component(source "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
set(build "${source}/build")
set(work "${build}/catch2")
set(header "${work}/catch2/catch.hpp")

function(must_run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${build}" RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "Failed: ${ARGN}")
  endif()
endfunction()

function(keep_header found)
  if(EXISTS "${found}")
    file(COPY "${found}" DESTINATION "${work}/catch2")
  endif()
endfunction()

# With package lists of its own, apt needs no root.
function(unpack_from_apt)
  file(MAKE_DIRECTORY "${work}/lists/partial")
  set(apt apt-get -qq -o "Dir::State::Lists=${work}/lists" -o "Dir::Cache=${work}" -o Acquire::http::Timeout=20)
  foreach(step update "download;catch2")
    execute_process(COMMAND ${apt} ${step} WORKING_DIRECTORY "${work}" TIMEOUT 120 OUTPUT_QUIET ERROR_QUIET)
  endforeach()
  file(GLOB package "${work}/catch2_2*.deb")
  if(package)
    execute_process(COMMAND dpkg-deb --extract "${package}" "${work}/package")
    keep_header("${work}/package/usr/include/catch2/catch.hpp")
  endif()
endfunction()

function(download url)
  set(pinned 3725c0f0a75f376a5005dde31ead0feb8f7da7507644c201b814443de8355170)  # catch.hpp 2.13.10
  get_filename_component(name "${url}" NAME)
  set(found "${work}/${name}")
  file(DOWNLOAD "${url}" "${found}" TIMEOUT 60 STATUS ignored)
  if(name MATCHES "tar.gz$")
    set(member catch2-2.13.10/single_include/catch2/catch.hpp)
    execute_process(COMMAND "${CMAKE_COMMAND}" -E tar xf "${name}" ${member}
      WORKING_DIRECTORY "${work}" OUTPUT_QUIET ERROR_QUIET)
    set(found "${work}/${member}")
  endif()
  if(EXISTS "${found}")
    file(SHA256 "${found}" sum)
    if(sum STREQUAL pinned)
      keep_header("${found}")
    endif()
  endif()
endfunction()

file(MAKE_DIRECTORY "${work}")
must_run("${CMAKE_COMMAND}" ${OPTIONS} "${source}")
if(EXISTS "${build}/CTestCustom.cmake")  # Written only when Catch2 is missing.
  message(STATUS "Getting Catch2")
  unpack_from_apt()
  foreach(url
      https://deb.debian.org/debian/pool/main/c/catch2/catch2_2.13.10.orig.tar.gz
      https://github.com/catchorg/Catch2/releases/download/v2.13.10/catch.hpp)
    if(NOT EXISTS "${header}")
      download("${url}")
    endif()
  endforeach()
  if(NOT EXISTS "${header}")
    message(FATAL_ERROR "Could not get Catch2. Install it, or put version 2's catch.hpp at ${header}")
  endif()
  must_run("${CMAKE_COMMAND}" "${source}")
endif()

cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
must_run("${CMAKE_COMMAND}" --build . --parallel ${cores})
must_run("${CMAKE_CTEST_COMMAND}" --parallel ${cores} --output-on-failure)
