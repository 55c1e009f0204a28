package report

import (
	"fmt"

	"holotable/experiments"
	"holotable/internal/chart"
	"holotable/internal/prose"
)

// RecheckInWords is what a second agent showed, in a sentence.
func RecheckInWords(check *experiments.Recheck) string {
	var moved []string
	for _, row := range check.Rows {
		if row.Moved {
			moved = append(moved, "“"+row.Name+"”")
		}
	}
	switch {
	case len(moved) == 0:
		return fmt.Sprintf("No result is shown to move under %s. The intervals say how far one still could.", check.Agent)
	case len(moved) == 1:
		return fmt.Sprintf("The result of %s moves under %s, so it depends on who plays.", moved[0], check.Agent)
	case len(moved) <= 3:
		return fmt.Sprintf("The results of %s move under %s, so they depend on who plays.", prose.List(moved), check.Agent)
	}
	return fmt.Sprintf("%d of the %d results move under %s, so they depend on who plays.", len(moved), len(check.Rows), check.Agent)
}

// FigureOf names what a row measures, and says how to write it.
func FigureOf(row experiments.Rechecked) (name string, text func(float64) string) {
	if row.Figure == experiments.DeltaFigure {
		return "change", prose.Points
	}
	return "win rate", prose.Percent
}

// MovedInWords is a row's verdict.
func MovedInWords(row experiments.Rechecked) string {
	if row.Moved {
		return "moves"
	}
	return "no clear move"
}

// recheck compares the two agents' results, or says how to get a second's.
func (b *builder) recheck() []Block {
	check, first := b.Result.Recheck, b.plan.Rows[0].Agent
	if check == nil {
		if second, ok := b.plan.SuggestSecond(); ok && b.plan.Second == nil {
			b.Unchecked = fmt.Sprintf("Not checked under a second agent: a deck that %s plays well can pass for a strong one. To repeat the games with %s, run", first, second)
		}
		return nil
	}
	t := newTable("Row", "Figure", "Under "+first.String(), "Under "+check.Agent.String(), "Shift", "Verdict")
	f, names := chart.Forest{Axis: "Shift (points of win rate)"}, b.rowNames()
	moved := false
	for i, row := range check.Rows {
		figure, _ := FigureOf(row)
		cell, color := rate, chart.Palette[0]
		if row.Figure == experiments.DeltaFigure {
			cell = change
		}
		if row.Moved {
			moved, color = true, chart.Palette[1]
		}
		t.add(words(names[i]), words(figure), cell(row.First, row.FirstCI), cell(row.Second, row.SecondCI), change(row.Shift, row.ShiftCI), words(MovedInWords(row)))
		f.Rows = append(f.Rows, chart.Estimate{Name: names[i], Value: 100 * row.Shift, CI: percent(row.ShiftCI), Text: prose.Points(row.Shift), Color: color})
	}
	block := Block{
		Heading: "Under a second agent", Text: RecheckInWords(check), Table: t,
		Note: fmt.Sprintf("This rests on %s played again by %s in every seat, on the same luck. Both columns count only the games that both agents finished. "+
			"A result moves if its shift is significant, allowing for the number of rows.", prose.Count(check.Games, "game"), check.Agent),
	}
	if check.Aborted > 0 {
		block.Note += fmt.Sprintf(" Aborted: %s.", prose.Count(check.Aborted, "game"))
	}
	if len(f.Rows) > 1 && len(f.Rows) <= maxProfiles {
		block.Figures = []Figure{forest("second-agent", "How far each result shifts under "+check.Agent.String(), f)}
	}
	if moved {
		b.warnf("%s", block.Text)
	}
	return []Block{block}
}
