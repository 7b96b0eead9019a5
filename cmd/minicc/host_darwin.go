package main

import "syscall"

// systemVersion returns "" if it is unknown.
func systemVersion() string {
	version, _ := syscall.Sysctl("kern.osproductversion")
	return version
}
