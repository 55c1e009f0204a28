// Command cmd is `make bench`. It times a built selfplay and the baseline in
// turn, and prints the median ratios, which a noisy machine disturbs least.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"time"

	"holotable/internal/baseline"
	"holotable/internal/bench"
)

const (
	rounds = 5
	length = time.Second
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: cmd PATH-TO-SELFPLAY")
	}
	show("starters: share of the baseline's actions a second", func() float64 {
		return measure().ActionsPerSecond / baseline.ActionsPerSecond(length)
	})
	show("Galactic Struggle: share of the baseline's actions a second", func() float64 {
		return measure("gs-villain", "gs-hero").ActionsPerSecond / baseline.ActionsPerSecond(length)
	})
	show("starters: clone, times the baseline's", func() float64 {
		return measure().CloneNanoseconds / baseline.CloneNanoseconds()
	})
	show("starters: heuristic's share of random's actions a second", func() float64 {
		return measure("--agent", "heuristic").ActionsPerSecond / measure().ActionsPerSecond
	})
	show("two workers: share of the speed-up of two baselines", func() float64 {
		return timeMatch("1") / timeMatch("2") / baselineSpeedUp()
	})
	fmt.Printf("%-62s %6.0f\n", "allocations in a game", measure().AllocsPerGame)
}

func show(what string, ratio func() float64) {
	ratios := make([]float64, rounds)
	for i := range ratios {
		ratios[i] = ratio()
	}
	slices.Sort(ratios)
	fmt.Printf("%-62s %6.3f\n", what, ratios[rounds/2])
}

func selfplay(args ...string) []byte {
	cmd := exec.Command(os.Args[1], args...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		log.Fatal(err)
	}
	return out
}

func measure(args ...string) (r bench.Result) {
	if err := json.Unmarshal(selfplay(append([]string{"bench", "--json", "--time", length.String()}, args...)...), &r); err != nil {
		log.Fatal(err)
	}
	return r
}

func timeMatch(workers string) (seconds float64) {
	began := time.Now()
	selfplay("match", "kylo-ren", "rey", "--games", "30000", "--json", "--workers", workers)
	return time.Since(began).Seconds()
}

func baselineSpeedUp() float64 {
	alone, other := baseline.ActionsPerSecond(length), make(chan float64)
	go func() { other <- baseline.ActionsPerSecond(length) }()
	return (baseline.ActionsPerSecond(length) + <-other) / alone
}
