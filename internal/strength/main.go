// Strength measures how well the agents play, for the tables of docs/agents.md.
//
//	go run ./internal/strength                                every table
//	go run ./internal/strength learned@my.json learned 4000   one duel on the test pairs
//	go run ./internal/strength -unplayed                      the cards that mcts hardly plays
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
	"holotable/internal/corpus"
	"holotable/stats"
)

type options struct {
	seed    uint64
	workers int
	scale   float64

	onlyBuiltin, onlyPublished, onlyCost bool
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
	publishedRows = []row{
		{"heuristic", "random", 10_000}, {"heuristic", "heuristic", 10_000}, {"learned", "heuristic", 10_000}, {"mcts", "heuristic", 1000},
	}
)

func main() {
	var o options
	flag.Uint64Var(&o.seed, "seed", 1, "the seed of the games")
	flag.IntVar(&o.workers, "workers", runtime.GOMAXPROCS(0), "how many games to play at once")
	flag.Float64Var(&o.scale, "scale", 1, "multiply every row's games by this")
	flag.BoolVar(&o.onlyBuiltin, "builtin", false, "play only the built-in matchups")
	flag.BoolVar(&o.onlyCost, "cost", false, "only time the default search")
	flag.BoolVar(&o.onlyPublished, "published", false, "play only the pairs of published decks, from $HOLOTABLE_SHARED")
	choose := flag.Bool("choose", false, "print a new pairs.txt, or with -published a new published.txt")
	unplayed := flag.Bool("unplayed", false, "list the cards that an agent hardly plays when it could")
	flag.Parse()
	var err error
	switch {
	case o.workers < 1 || !(o.scale > 0 && o.scale <= 1000):
		err = errors.New("-workers must be 1 or more, and -scale above 0 and at most 1000")
	case o.onlyBuiltin && o.onlyPublished:
		err = errors.New("give -builtin or -published, not both")
	case *unplayed:
		err = o.unplayed(os.Stdout, flag.Args())
	case *choose && o.onlyPublished:
		err = choosePublished(os.Stdout)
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

// gamesOf reads the last of some arguments, of which there must be count.
func gamesOf(args []string, count int) (games int, ok bool) {
	games, err := strconv.Atoi(args[len(args)-1])
	return games, len(args) == count && err == nil && games > 0
}

func (o options) scaled(games int) int { return max(int(float64(games)*o.scale), 1) }

func (o options) run(w io.Writer, args []string) error {
	onBuiltin, onPairs, onPublished := builtinRows, pairRows, publishedRows
	switch {
	case o.onlyCost:
		onBuiltin, onPairs, onPublished = nil, nil, nil
	case len(args) > 0:
		games, ok := gamesOf(args, 3)
		if !ok {
			return errors.New("give no arguments, or two agents and a number of games")
		}
		onBuiltin = []row{{args[0], args[1], games}}
		onPairs, onPublished = onBuiltin, onBuiltin
	}
	measure := func(title string, pairs []pair, rows []row, by []kind) error {
		fmt.Fprintf(w, "%s\n\n", title)
		if len(args) == 0 {
			o.cost(w, pairs)
		}
		return o.table(w, pairs, rows, by)
	}
	everything := len(args) == 0 && !o.onlyBuiltin && !o.onlyPublished
	if everything || o.onlyBuiltin {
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
	if !o.onlyBuiltin && !o.onlyPublished {
		pairs, err := testPairs()
		if err != nil {
			return err
		}
		if err := measure(fmt.Sprint(len(pairs), " test pairs"), pairs, onPairs, kinds); err != nil {
			return err
		}
	}
	if !everything && !o.onlyPublished {
		return nil
	}
	pairs, err := publishedPairs()
	if everything && errors.Is(err, corpus.ErrAbsent) {
		fmt.Fprintf(w, "The published pairs are left out: %v.\n", err)
		return nil
	} else if err != nil {
		return err
	}
	return measure(fmt.Sprint(len(pairs), " published pairs"), pairs, onPublished, kinds)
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
		d := playDuel(first, second, pairs, o.scaled(r.games), o)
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
