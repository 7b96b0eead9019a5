package main

import "C"

import "fmt"

//export report
func report(total C.long) { fmt.Println("so far", total) }
