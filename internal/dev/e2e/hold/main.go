// Hold keeps a file open, as a game or a text editor would, until it is stopped.
package main

import (
	"fmt"
	"log"
	"os"
	"time"
)

func main() {
	file, err := os.Open(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	defer file.Close()
	fmt.Println("holding")
	time.Sleep(time.Hour)
}
