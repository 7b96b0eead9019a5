//go:build !linux

package main

import (
	"errors"
	"os"
)

func execute(*os.File, []string) error { return errors.New("it is for Linux") }
