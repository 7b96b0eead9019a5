//go:build !darwin

package main

func systemVersion() string { return "" }
