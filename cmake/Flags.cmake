# How all of the project's own code is compiled.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fusing a*b+c would give another hash on each processor. The other two flags change no result, and
# let loops with a division or a square root vectorise.
add_compile_options(-ffp-contract=off -fno-trapping-math -fno-math-errno)
# gcc would copy a polynomial into both arms of each choice before it, and then compute both.
add_compile_options($<$<C_COMPILER_ID:GNU>:-fno-thread-jumps>)
add_compile_options($<$<NOT:$<CONFIG:Debug>>:-O3>)

# Assertions stay in every build, so the game that is tested is the game that is played. None stands
# in the loops that every body or pixel goes through.
add_compile_options(-UNDEBUG)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2
                    -Wno-format-nonliteral -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef
                    -Wno-missing-field-initializers)
if(SHORTARC_WERROR)
  add_compile_options(-Werror)
endif()

# SDL.h would include every x86 vector header, which takes longer to parse than most files here.
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H SDL_DISABLE_MM3DNOW_H SDL_DISABLE_MMINTRIN_H
                        SDL_DISABLE_XMMINTRIN_H SDL_DISABLE_EMMINTRIN_H SDL_DISABLE_PMMINTRIN_H)

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -msse2)
elseif(WIN32)
  # The system's own printf is not C99's. And gcc does not align the stack for AVX here, so its
  # assembler is told not to rely on that.
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
  add_compile_options(-Wa,-muse-unaligned-vector-move)
  # mingw's isnan and isfinite warn of a conversion in the branch that they do not take.
  add_compile_options(-Wno-float-conversion)
  add_link_options(-static -Wl,--gc-sections -Wl,--stack,8388608)
endif()

if(SHORTARC_FUZZ)
  # Tracing every comparison would make the simulation several times slower, and the tests share this
  # build. The fuzzers get their keywords from a dictionary instead.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()
if(SHORTARC_SANITIZE OR SHORTARC_FUZZ)
  set(sanitize -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitize} -fno-omit-frame-pointer)
  # With a check in each lane, no loop can be vectorised as it asks.
  add_compile_options($<$<C_COMPILER_ID:Clang>:-Wno-pass-failed>)
  add_link_options(${sanitize})
endif()
