// Command cmd is `make soak`. It fails on a panic, a broken invariant, or one
// aborted game in 10,000, and lists the abilities that never fired.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"

	"holotable/cards"
	"holotable/internal/corpus"
	"holotable/internal/soak"
)

const (
	shown = 20
	// A short soak leaves too many abilities idle to go after each.
	mostPursued   = 40
	pursuitTables = 5000
)

func main() {
	games := flag.Int("games", 1_000_000, "how many games of random decks to play")
	first := flag.Int("first", 0, "the number of the first table")
	opponents := flag.Int("opponents", 8, "how many others each published deck meets")
	flag.Parse()
	log.SetFlags(0)
	ctx := context.Background()
	if err := errors.Join(published(ctx, *opponents), random(ctx, *first, *games)); err != nil {
		log.Fatal(err)
	}
}

func published(ctx context.Context, opponents int) error {
	field, _, err := corpus.Legal("any")
	if errors.Is(err, corpus.ErrAbsent) {
		fmt.Println("no published decks:", err)
		return nil
	} else if err != nil {
		return err
	}
	report, err := soak.RunPublished(ctx, field, opponents)
	if err != nil {
		return err
	}
	return judge(fmt.Sprint(len(field), " published decks"), report)
}

func random(ctx context.Context, first, games int) error {
	tables, err := soak.NewTables(cards.Builtin())
	if err != nil {
		return err
	}
	report, err := tables.Run(ctx, first, games/soak.GamesPerTable)
	if err != nil {
		return err
	}
	idle, err := tables.NeverFired(report)
	if err != nil {
		return err
	}
	if len(idle) <= mostPursued {
		for _, a := range idle {
			before := report.Games
			if err := tables.Pursue(ctx, a, pursuitTables, report); err != nil {
				return err
			}
			fmt.Printf("%s was idle, and got %d games of decks built around it\n", nameOf(a), report.Games-before)
		}
		if idle, err = tables.NeverFired(report); err != nil {
			return err
		}
	}
	for _, a := range idle {
		fmt.Println("never fired:", nameOf(a))
	}
	fmt.Println(len(idle), "abilities never fired")
	return judge("random decks", report)
}

func nameOf(a soak.Ability) string {
	facts, _ := cards.Builtin().Facts(a.Card)
	return fmt.Sprintf("ability %d of %s (%s)", a.Index+1, facts.Title, a.Card)
}

// judge prints a report, and fails if it should.
func judge(what string, r *soak.Report) error {
	for _, lines := range [][]string{r.Failures, r.Aborted} {
		for _, line := range lines[:min(len(lines), shown)] {
			fmt.Println(line)
		}
	}
	fmt.Printf("%s, %d games: %d failures, %d aborted\n", what, r.Games, len(r.Failures), len(r.Aborted))
	if len(r.Failures) > 0 || len(r.Aborted)*10_000 >= max(r.Games, 1) {
		return fmt.Errorf("the soak of %s failed", what)
	}
	return nil
}
