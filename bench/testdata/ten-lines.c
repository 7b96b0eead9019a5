// Ten lines and no header, where start-up is the whole cost.

struct Range { int low, high; };

int clamp(int value, struct Range range) {
    if (value < range.low)
        return range.low;
    return value > range.high ? range.high : value;
}
