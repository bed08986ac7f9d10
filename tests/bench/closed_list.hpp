#pragma once

// Prints what one insertion costs in our hash set and in std::unordered_set, at the size of a hard
// 3x3 search.
void compare_closed_lists();
