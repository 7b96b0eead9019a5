project('precompiled', 'c', default_options: ['werror=true'])
executable('first', 'main.c', c_pch: 'pch/common.h')
