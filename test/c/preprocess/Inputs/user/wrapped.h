#pragma once
user_wrapper
#include_next <wrapped.h>
