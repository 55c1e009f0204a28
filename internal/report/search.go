package report

import (
	"fmt"
	"slices"
	"strings"

	"holotable/experiments"
	"holotable/internal/chart"
	"holotable/internal/prose"
)

const (
	freshNote  = "A search's winners are lucky by selection, so every figure here is from fresh games, which the search never played."
	notYetDone = "There is no answer yet: the search has not ended."
)

func optimizeTitle(b *builder) string {
	return fmt.Sprintf("Better lists for %s against %s", b.plan.Search.Deck.Listed.Name, b.fieldName())
}

func optimizeAnswer(b *builder) string {
	rows := b.Result.Rows
	if len(rows) == 1 {
		return notYetDone
	}
	best := rows[1]
	if !best.Significant || best.Delta < 0 {
		return fmt.Sprintf("The search's best list is not shown to be better: it measures %s. %s", inPoints(best.Change), b.baseAnswer())
	}
	return fmt.Sprintf("List 1 gains %s with %s, and wins %s of games. %s",
		inPoints(best.Change), prose.Count(len(best.Swaps), "swap"), withInterval(best.Standing), b.baseAnswer())
}

func lists(b *builder) []Block {
	rows := b.Result.Rows
	if len(rows) == 1 {
		return nil
	}
	t := changeTable(rows)
	t.Columns = slices.Concat([]string{"List"}, t.Columns[1:], []string{"Against list 1"})
	for i, row := range rows {
		against := noValue
		switch {
		case i < 2:
		case row.Tied:
			against = words("can't be told apart")
		default:
			against = words(row.OverBest.Verdict)
		}
		t.Rows[i] = append(t.Rows[i], against)
	}
	blocks := []Block{{
		Text:    fmt.Sprintf("The lists are in the search's order, are legal in %s, and were measured under %s. %s", b.plan.Search.Deck.Format, rows[0].Agent, freshNote),
		Figures: []Figure{changeForest("lists", "Each list against "+rows[0].Name, changeAxis, rows[1:])}, Table: t, Note: pairedNote,
	}, swapEffects(rows[1].Swaps, b.plan.Rows[0].Agent)}
	if len(rows) > 2 {
		others := newTable("List", "Swaps from list 1", "Effect")
		for _, row := range rows[2:] {
			var swaps []string
			for _, swap := range row.FromBest {
				swaps = append(swaps, swap.String())
			}
			others.add(words(row.Name), words(strings.Join(swaps, "; ")), change(row.OverBest.Delta, row.OverBest.DeltaCI))
		}
		blocks = append(blocks, Block{Heading: "The other lists", Table: others})
	}
	blocks = append(blocks, Block{Heading: "List 1 in full", Code: rows[1].List, Note: "All the lists are in the run's decks folder, in the text format that the deck sites import."})
	return append(blocks, b.byOpponent(rows)...)
}

func swapEffects(swaps []experiments.Swap, agent experiments.AgentSpec) Block {
	block := Block{
		Heading: "What each swap of list 1 adds", Table: newTable("Out", "In", "Effect", "Verdict"),
		Note: fmt.Sprintf("An effect is what list 1 would lose under %s if that one swap were undone. Cards work together, so effects need not add up to the gain.", agent),
	}
	var measured []experiments.Row
	for _, swap := range swaps {
		effect, verdict := noValue, "not measured"
		if swap.Effect != nil {
			effect, verdict = change(swap.Effect.Delta, swap.Effect.DeltaCI), swap.Effect.Verdict
			measured = append(measured, experiments.Row{Standing: experiments.Standing{Name: swap.String(), Change: swap.Effect}})
		}
		block.Table.add(words(strings.Join(swap.Out, " + ")), words(strings.Join(swap.In, " + ")), effect, words(verdict))
	}
	if block.Table.sortBy(2); measured != nil {
		block.Figures = []Figure{changeForest("swaps", "The effect of each swap", changeAxis, sortedBy(measured, delta))}
	}
	block.Folded = len(measured) == len(swaps)
	return block
}

func balanceTitle(b *builder) string {
	if rows := b.plan.Rows; len(rows) == 2 {
		return fmt.Sprintf("Balancing %s against %s", rows[0].Name, rows[1].Name)
	}
	return fmt.Sprintf("Balancing a league of %d", len(b.plan.Rows))
}

func balanceAnswer(b *builder) string { return BalanceAnswer(b.Result.Rows) }

// BalanceAnswer is the finding of a balance, in a sentence or two.
func BalanceAnswer(rows []experiments.Row) string {
	band := prose.Percents(rows[0].Target)
	found := slices.IndexFunc(rows, func(row experiments.Row) bool { return row.Sure })
	if found < 0 {
		found = slices.IndexFunc(rows, func(row experiments.Row) bool { return row.InBand })
	}
	var answer string
	switch {
	case rows[0].Games == 0:
		return notYetDone
	case found < 0 && len(rows) == 1:
		return fmt.Sprintf("Unchanged, the search's games were within %s, and the fresh ones are not. Allow more games.", band)
	case found < 0:
		return fmt.Sprintf("Nothing found within the bounds reaches %s. The search's nearest is option 1: %s. %s", band, prose.List(rows[1].Changes), spreadOf(rows[1]))
	case found == 0:
		answer = fmt.Sprintf("Nothing needs changing to be within %s. ", band)
	default:
		answer = fmt.Sprintf("Option %d reaches %s by changing %s. ", found, band, prose.List(rows[found].Changes))
	}
	if answer += spreadOf(rows[found]); !rows[found].Sure {
		answer += " An interval runs past the band, so allow more games to be sure."
	}
	return answer
}

// judged is the decks whose win rates must be in the band.
func judged(row experiments.Row) []experiments.Standing {
	if len(row.Decks) == 2 {
		return row.Decks[:1]
	}
	return row.Decks
}

func spreadOf(row experiments.Row) string {
	if decks := judged(row); len(decks) == 1 {
		return fmt.Sprintf("%s then wins %s.", decks[0].Name, withInterval(decks[0]))
	}
	low, high := 1.0, 0.0
	for _, deck := range row.Decks {
		low, high = min(low, deck.WinRate), max(high, deck.WinRate)
	}
	return fmt.Sprintf("The decks then win from %s to %s.", prose.Percent(low), prose.Percent(high))
}

func adjustments(b *builder) []Block {
	rows := b.Result.Rows
	if rows[0].Games == 0 {
		return nil
	}
	band := rows[0].Target
	f, t := chart.Forest{Axis: winRateAxis, Reference: 50 * (band.Low + band.High)}, newTable("Option", "Changes", "Deck", "Win rate", "In the band")
	var flags strings.Builder
	for i, row := range rows {
		for _, deck := range judged(row) {
			line := rateLine(deck)
			if line.Name = row.Name + ": " + deck.Name; !band.Contains(deck.WinRate) {
				line.Color = chart.Orange
			}
			f.Rows = append(f.Rows, line)
			t.add(words(row.Name), words(prose.List(row.Changes)), words(deck.Name), rate(deck.WinRate, deck.CI), words(row.Placing()))
		}
		if i > 0 {
			fmt.Fprintf(&flags, "# %s\n--patch %s\n", row.Name, strings.Join(row.Patches, " --patch "))
		}
	}
	blocks := []Block{{
		Text:    fmt.Sprintf("The target is %s. Options that the search found in it come first, from the smallest, and then the nearest others. %s", prose.Percents(band), freshNote),
		Figures: []Figure{forest("options", "Win rates under each option", f)}, Table: t,
		Note: "Blue is in the band and orange is outside it. “Probably” means that an interval runs past the band. Tempo and cards are those of " + b.plan.Rows[0].Name + ".",
	}}
	if len(rows) > 1 {
		blocks = append(blocks, Block{Heading: "The options as patches", Code: flags.String(), Note: "Give these to any command, after any patches that this experiment has."})
	}
	return blocks
}
