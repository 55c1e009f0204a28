package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"github.com/dustin/go-humanize/english"

	"holotable/experiments"
	"holotable/internal/prose"
	"holotable/stats"
)

// writeResult writes a run's result as tables for a terminal. The dir is empty if the run is not kept.
func writeResult(out io.Writer, plan *experiments.Plan, r *experiments.Result, dir string) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if !r.Complete {
		fmt.Fprint(w, "Unfinished: these are the results so far.\n\n")
	}
	switch {
	case r.Games == 0:
	case r.Screen != nil:
		writeScreen(w, r)
	case plan.Update != nil:
		writeUpdate(w, r)
	case plan.Search != nil:
		writeSearch(w, r)
	case r.MatchResult != nil:
		writeSeats(w, r)
	case r.Kind == experiments.League:
		writeLeague(w, r.Rows)
	default:
		writeRows(w, r)
	}
	if plan.Search != nil && plan.Search.Time > 0 {
		fmt.Fprintf(w, "The time became a budget of %s; --games %d repeats the search.\n", prose.Count(plan.Games, "game"), plan.Games)
	}
	fmt.Fprintf(w, "%s, %s aborted. Played by %s. Seed %d, digest %s.\n", prose.Count(r.Games, "game"), prose.Number(r.Aborted), agentsOf(plan), r.Seed, r.Digest)
	writeFaults(w, r)
	writeRecheck(w, plan, r, dir)
	return w.Flush()
}

func agentsOf(plan *experiments.Plan) string {
	var names []string
	add := func(agent experiments.AgentSpec) {
		if !slices.Contains(names, agent.String()) {
			names = append(names, agent.String())
		}
	}
	for _, row := range plan.Rows {
		add(row.Agent)
	}
	for _, opponent := range plan.Field {
		add(opponent.Agent)
	}
	return english.WordSeries(names, "and")
}

func writeSeats(w io.Writer, r *experiments.Result) {
	fmt.Fprintln(w, "Seat\tDeck\tAgent\tWins\tWin rate\t95% interval\tRoll-offs won")
	for i, s := range r.Seats {
		fmt.Fprintf(w, "%d\t%s\t%s\t%s\t%s\t%s\n", i+1, prose.Printable(s.Deck), s.Agent, prose.Number(s.Wins), rate(s.WinRate, s.CI), prose.Number(s.RollOffWins))
	}
	fmt.Fprintf(w, "\nA game took %.1f rounds on average; %s ended by defeat, %s by an empty deck and %s by a card.\n",
		r.MeanRounds, prose.Number(r.Endings.Defeat), prose.Number(r.Endings.DeckOut), prose.Number(r.Endings.Card))
}

func writeLeague(w io.Writer, rows []experiments.Row) {
	rows = slices.Clone(rows)
	slices.SortStableFunc(rows, func(a, b experiments.Row) int { return cmp.Compare(b.Rating, a.Rating) })
	fmt.Fprintln(w, "Entrant\tGames\tWin rate\t95% interval\tRating\t95% interval\tNash mix")
	for _, row := range rows {
		fmt.Fprintf(w, "%s\t%s\t%s\t%+.0f\t%+.0f to %+.0f\t%.0f%%\n", prose.Printable(row.Name), prose.Number(row.Games), rate(row.WinRate, row.CI),
			row.Rating, row.RatingCI.Low, row.RatingCI.High, 100*row.NashWeight)
	}
	fmt.Fprintln(w, "\nRatings are in Elo points. The Nash mix is the blend of entrants that no single one beats on average;\na weight of 0 doesn't mean unplayable.")
}

// maxTableLines is the longest that a table may grow by listing every opponent.
const maxTableLines = 80

func writeRows(w io.Writer, r *experiments.Result) {
	rows, paired := slices.Clone(r.Rows), r.Kind != experiments.Gauntlet
	header, legend := "Deck\tGames\tWin rate\t95% interval", ""
	switch {
	case r.Kind == experiments.Impact:
		slices.SortStableFunc(rows[1:], func(a, b experiments.Row) int { return cmp.Compare(b.Delta, a.Delta) })
		header = "Card left blank\tGames\tWin rate\t95% interval\tCard adds\t95% interval\tAgainst its blank"
		legend = "Impact is in points of win rate. Beating a blank is normal: compare each card with the others.\n"
	case paired:
		header += "\tChange\t95% interval\tVerdict"
		legend = "Changes are in points of win rate, from the first row on the same luck. Verdicts allow for the number of rows.\n"
	}
	opponents := len(rows[0].Opponents)
	listed := opponents > 1 && (len(rows) == 1 || r.Kind != experiments.Impact && len(rows)*(1+opponents) <= maxTableLines)
	if opponents > 1 && !listed {
		legend += "The figures against each opponent are in the output of --json.\n"
	}
	fmt.Fprintln(w, header)
	for _, row := range rows {
		if writeStanding(w, "", row.Standing, paired); listed {
			for _, opponent := range row.Opponents {
				writeStanding(w, "  v ", opponent, paired)
			}
		}
	}
	fmt.Fprint(w, "\n", legend)
}

func writeStanding(w io.Writer, prefix string, s experiments.Standing, paired bool) {
	games := prose.Number(s.Games)
	if s.Aborted > 0 {
		games += fmt.Sprintf(" (%s aborted)", prose.Number(s.Aborted))
	}
	fmt.Fprintf(w, "%s%s\t%s\t%s", prefix, prose.Printable(s.Name), games, rate(s.WinRate, s.CI))
	if s.Change != nil {
		fmt.Fprintf(w, "\t%+.1f\t%+.1f to %+.1f\t%s", 100*s.Delta, 100*s.DeltaCI.Low, 100*s.DeltaCI.High, s.Verdict)
	} else if paired {
		fmt.Fprint(w, "\t\t\tunchanged")
	}
	fmt.Fprintln(w)
}

func writeFaults(w io.Writer, r *experiments.Result) {
	for _, f := range r.Faults {
		fmt.Fprintf(w, "Game %d of matchup %d (%s) was aborted: %s\n", f.Index, f.Matchup, prose.Printable(f.Name), prose.Printable(f.Text))
	}
	if more := r.Aborted - len(r.Faults); more > 0 {
		fmt.Fprintf(w, "So were %s more.\n", prose.Number(more))
	}
}

func writeWarnings(w io.Writer, warnings []string) {
	for _, text := range warnings {
		fmt.Fprintln(w, "Note:", prose.Printable(text))
	}
}

// rate fills two columns.
func rate(value float64, ci stats.Interval) string {
	return fmt.Sprintf("%.1f%%\t%.1f%% to %.1f%%", 100*value, 100*ci.Low, 100*ci.High)
}
