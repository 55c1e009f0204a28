// Command cluster runs experiments on many machines, through a Temporal server.
package main

import (
	"os"

	"holotable/internal/cli"
	"holotable/internal/cluster"
)

func main() { os.Exit(int(cli.Cluster(new(cluster.Farm)))) }
