// Strength measures how well the agents play, for the tables of docs/agents.md.
//
//	go run ./internal/strength                                every table
//	go run ./internal/strength learned@my.json learned 4000   one duel on the test pairs
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"strings"

	"holotable/experiments"
	"holotable/stats"
)

type options struct {
	seed    uint64
	workers int
	scale   float64

	onlyBuiltin, onlyCost bool
}

// A row is a duel to play.
type row struct {
	first, second string
	games         int
}

var (
	builtinRows = []row{
		{"heuristic", "random", 4000}, {"heuristic", "simple", 4000}, {"learned", "heuristic", 4000}, {"mcts", "heuristic", 200},
	}
	pairRows = []row{
		{"heuristic", "heuristic", 10_000}, {"learned", "heuristic", 10_000}, {"mcts", "heuristic", 1000}, {"mcts", "learned", 1000},
		{"mcts:2000", "heuristic", 1000}, {"mcts:500", "mcts:125", 1000}, {"mcts:2000", "mcts:500", 1000},
	}
)

func main() {
	var o options
	flag.Uint64Var(&o.seed, "seed", 1, "the seed of the games")
	flag.IntVar(&o.workers, "workers", runtime.GOMAXPROCS(0), "how many games to play at once")
	flag.Float64Var(&o.scale, "scale", 1, "multiply every row's games by this")
	flag.BoolVar(&o.onlyBuiltin, "builtin", false, "play only the built-in matchups")
	flag.BoolVar(&o.onlyCost, "cost", false, "only time the default search")
	choose := flag.Bool("choose", false, "print a new pairs.txt")
	flag.Parse()
	var err error
	switch {
	case o.workers < 1 || !(o.scale > 0 && o.scale <= 1000):
		err = errors.New("-workers must be 1 or more, and -scale above 0 and at most 1000")
	case *choose:
		err = choosePairs(os.Stdout)
	default:
		err = o.run(os.Stdout, flag.Args())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "strength:", err)
		os.Exit(2)
	}
}

func (o options) run(w io.Writer, args []string) error {
	onBuiltin, onPairs := builtinRows, pairRows
	switch {
	case o.onlyCost:
		onBuiltin, onPairs = nil, nil
	case len(args) > 0:
		games, err := strconv.Atoi(args[len(args)-1])
		if len(args) != 3 || err != nil || games < 1 {
			return errors.New("give no arguments, or two agents and a number of games")
		}
		onBuiltin = []row{{args[0], args[1], games}}
		onPairs = onBuiltin
	}
	measure := func(title string, pairs []pair, rows []row, by []kind) error {
		fmt.Fprintf(w, "%s\n\n", title)
		if len(args) == 0 {
			o.cost(w, pairs)
		}
		return o.table(w, pairs, rows, by)
	}
	if len(args) == 0 || o.onlyBuiltin {
		for _, names := range [][]string{{"kylo-ren", "rey"}, {"gs-villain", "gs-hero"}} {
			pairs, err := builtinPair(names...)
			if err != nil {
				return err
			}
			if err := measure(strings.Join(names, " and "), pairs, onBuiltin, nil); err != nil {
				return err
			}
		}
	}
	if o.onlyBuiltin {
		return nil
	}
	pairs, err := testPairs()
	if err != nil {
		return err
	}
	return measure(fmt.Sprint(len(pairs), " test pairs"), pairs, onPairs, kinds)
}

// table prints Markdown, a row as soon as it is played.
func (o options) table(w io.Writer, pairs []pair, rows []row, by []kind) error {
	if len(rows) == 0 {
		return nil
	}
	header := []string{"Agent", "Against", "Games", "Wins, %"}
	for _, k := range by {
		header = append(header, "With "+string(k))
	}
	fmt.Fprintf(w, "| %s |\n|%s\n", strings.Join(header, " | "), strings.Repeat("---|", len(header)))
	for _, r := range rows {
		first, err := experiments.ParseAgent(r.first)
		if err != nil {
			return err
		}
		second, err := experiments.ParseAgent(r.second)
		if err != nil {
			return err
		}
		d := playDuel(first, second, pairs, max(int(float64(r.games)*o.scale), 1), o)
		rate, games := d.rate("")
		cells := []string{"`" + r.first + "`", "`" + r.second + "`", strconv.Itoa(games), percent(rate)}
		if d.aborted > 0 {
			cells[2] += fmt.Sprintf(" (%d aborted)", d.aborted)
		}
		for _, k := range by {
			rate, _ := d.rate(k)
			cells = append(cells, percent(rate))
		}
		fmt.Fprintf(w, "| %s |\n", strings.Join(cells, " | "))
	}
	fmt.Fprintln(w)
	return nil
}

func percent(e stats.Estimate) string {
	return fmt.Sprintf("%.1f (%.1f–%.1f)", 100*e.Value, 100*e.CI.Low, 100*e.CI.High)
}
