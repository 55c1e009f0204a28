// Command selfplay plays games of Star Wars: Destiny and runs experiments on them.
package main

import (
	"os"

	"holotable/internal/cli"
)

func main() { os.Exit(int(cli.Selfplay())) }
