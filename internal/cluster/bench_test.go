//go:build integration && linux

package cluster

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"holotable/internal/cli"
)

// cpu is the seconds that a process has used, whether or not it has ended.
func (p *process) cpu() float64 {
	if closed(p.ended) {
		return (p.ProcessState.UserTime() + p.ProcessState.SystemTime()).Seconds()
	}
	const userTime, systemTime, ticks = 11, 12, 100 // places after the name
	stat := string(must(os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.Process.Pid))))
	fields := strings.Fields(stat[strings.LastIndex(stat, ")")+1:])
	return float64(must(strconv.Atoi(fields[userTime]))+must(strconv.Atoi(fields[systemTime]))) / ticks
}

// BenchmarkCluster prints the figures of docs/cluster.md. Times are those of whole commands, from start to report.
func BenchmarkCluster(b *testing.B) {
	const rounds, games = 3, 360
	r := startServer(b).rig(b)
	workers := []*process{r.worker(), r.worker()}
	match := write(b, b.TempDir(), "match.yaml", "{kind: match, decks: [kylo-ren, rey], agent: mcts}")
	timed := func(games int, program string, args ...string) (*process, float64) {
		began := time.Now()
		p := start(b, []string{"GOMAXPROCS=2"}, program, append([]string{"run", match, "--json", "--games", strconv.Itoa(games)}, args...)...)
		<-p.ended
		p.ends(cli.Done)
		return p, time.Since(began).Seconds()
	}
	remotely := func(games int) (*process, float64) {
		return timed(games, "cluster", "--address", r.address, "--task-queue", r.queue)
	}
	startUp, _ := remotely(4)

	var shares []float64
	var localCPU, runCPU, serverCPU, workerCPU, jobs, bytes float64
	for round := range rounds {
		local, localTime := timed(games, "selfplay")
		serverCPU, workerCPU = serverCPU-r.cpu(), workerCPU-workers[0].cpu()-workers[1].cpu()
		began := time.Now()
		run, runTime := remotely(games)
		serverCPU, workerCPU = serverCPU+r.cpu(), workerCPU+workers[0].cpu()+workers[1].cpu()
		requireSame(b, run.out.String(), local.out.String())
		localCPU, runCPU, shares = localCPU+local.cpu(), runCPU+run.cpu()-startUp.cpu(), append(shares, localTime/runTime)
		for _, job := range r.workflows(jobWorkflow, "Completed") {
			if job.StartTime.AsTime().After(began) {
				jobs, bytes = jobs+1, bytes+float64(job.HistorySizeBytes)
			}
		}
		fmt.Printf("round %d: local %.1f s, cluster %.1f s, share %.1f%%\n", round+1, localTime, runTime, 100*localTime/runTime)
	}
	slices.Sort(shares)
	fmt.Printf("two workers' share of the local speed (median)  %.1f%%\n", 100*shares[rounds/2])
	fmt.Printf("the same, by the CPU time of all processes      %.1f%%\n", 100*localCPU/(workerCPU+serverCPU+runCPU+rounds*startUp.cpu()))
	fmt.Printf("a job's games, on average                       %.1f\n", rounds*games/jobs)
	fmt.Printf("a job's CPU time on the worker                  %.2f s\n", workerCPU/jobs)
	fmt.Printf("a job's CPU time on the server                  %.0f ms\n", 1000*serverCPU/jobs)
	fmt.Printf("a job's CPU time in cluster run                 %.0f ms\n", 1000*runCPU/jobs)
	fmt.Printf("a job's history on the server                   %.0f KB\n", bytes/jobs/1000)
	fmt.Printf("CPU time of cluster run for a run of 4 games    %.1f s\n", startUp.cpu())
	b.ReportMetric(100*shares[rounds/2], "%-of-local")
}
