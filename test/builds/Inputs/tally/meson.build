project('tally', 'c', default_options: ['c_std=c17', 'warning_level=3', 'werror=true'])

cc = meson.get_compiler('c')
cc.get_supported_arguments('-fblocks', '-fno-such-flag', '-Wsuch-warning')
cc.has_function('memcpy')
cc.has_function('no_such_function')
cc.sizeof('long')

tally = shared_library('tally', 'tally.c', gnu_symbol_visibility: 'hidden')
executable('count', 'main.c', link_with: tally)
