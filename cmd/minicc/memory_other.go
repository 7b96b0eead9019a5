//go:build !linux

package main

func prepareHeap([]byte) (populate func(size int64)) { return func(int64) {} }
