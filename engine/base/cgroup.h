// The CPU time that control groups allow.
#pragma once

// The tightest quota, in whole CPUs rounded up, on any group that the file `membership` lists (as
// /proc/self/cgroup does) or on a parent, with the hierarchy mounted at `root`. INT_MAX if none.
int rm_cgroup_cpus(const char *membership, const char *root);
