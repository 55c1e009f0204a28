package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"holotable/experiments"
	"holotable/internal/prose"
	"holotable/internal/report"
)

func optimizeCommand() *cobra.Command {
	cmd := shortForm(experiments.Optimize, &cobra.Command{
		Use:   "optimize DECK --field FIELD --format FORMAT",
		Short: "Search for a list that does better against a field",
		Long: "Search for a list that does better against a field, and write the best five.\n" +
			"A short list has its last slots filled, and a team alone gets a whole deck.",
		Example: "  selfplay optimize rey --field kylo-ren --format starter --sets AW --swaps 4\n" +
			"  selfplay optimize mine.txt --field downloads/ --format ARHS --collection owned.csv --time 30m",
		Args: needsOne("one deck"),
	}, func(config *experiments.Config, args []string) { config.Set("deck", args[0]) })
	addTimeFlag(cmd)
	flags := cmd.Flags()
	flags.Lookup("games").Usage = "play `N` games in all (default 200000)"
	flags.Lookup("format").Usage = "the `FORMAT` that every list must be legal in: ARHS, INF, STD, TRI, FFGInf, printed, starter or a file"
	flags.Lookup("format").DefValue, flags.Lookup("precision").Hidden = "", true
	flags.StringArray("lock", nil, "keep this `CARD`, or the battlefield; repeatable")
	flags.String("swaps", "", "take out at most `N` of the listed cards (default: any number, but none of a short list)")
	flags.Bool("team", false, "let the characters and the plot change too")
	flags.StringArray("sets", nil, "add cards only from these `SETS`, such as AW,SoR")
	flags.String("collection", "", "add only cards that this `FILE` owns: a list or a CSV table")
	flags.StringArray("candidates", nil, "add only these `CARDS`, or those of a file; repeatable")
	flags.String("confirm", "", "measure the five lists under a stronger `AGENT`, such as mcts")
	flags.String("confirm-games", "", "with --confirm, play `N` games for each list (default 1000)")
	return cmd
}

func addTimeFlag(cmd *cobra.Command) {
	cmd.Flags().String("time", "", "search for about this `LONG`, such as 30m, in place of --games")
}

const freshNote = "Every figure is from fresh games, which the search never played.\n"

// writeSearch writes the result of an optimize, a balance or a search of teams.
func writeSearch(w io.Writer, r *experiments.Result) {
	switch {
	case r.Rows[0].Games == 0:
		fmt.Fprint(w, "The search had not ended, so it has no figures yet.\n")
	case r.Kind == experiments.Optimize:
		writeLists(w, r.Rows)
	case r.Kind == experiments.Teams:
		writePrices(w, r)
	default:
		writeOptions(w, r.Rows)
	}
}

func writeLists(w io.Writer, rows []experiments.Row) {
	fmt.Fprintln(w, "Deck\tGames\tWin rate\t95% interval\tChange\t95% interval\tVerdict")
	for _, row := range rows {
		if row.Proposal != nil && row.Tied {
			row.Name += " ="
		}
		writeStanding(w, "", row.Standing, true)
	}
	fmt.Fprintf(w, "\nThe lists are in the search's order, and were measured under %s. One marked = can't be told apart from list 1.\n", rows[0].Agent)
	if len(rows) == 1 {
		return
	}
	best := rows[1]
	fmt.Fprintln(w, "\nOut\tIn list 1\tEffect\t95% interval\tVerdict")
	for _, swap := range best.Swaps {
		fmt.Fprintf(w, "%s\t%s\t%s\n", prose.Printable(strings.Join(swap.Out, " + ")), prose.Printable(strings.Join(swap.In, " + ")), effect(swap.Effect))
	}
	fmt.Fprint(w, "\nAn effect is the points that list 1 would lose if that one swap were undone.\n\n")
	for _, row := range rows[2:] {
		var swaps []string
		for _, swap := range row.FromBest {
			swaps = append(swaps, swap.String())
		}
		fmt.Fprintf(w, "%s is list 1 with %s: %s (%s).\n", row.Name, prose.Printable(strings.Join(swaps, "; ")), prose.Points(row.OverBest.Delta), prose.PointRange(row.OverBest.DeltaCI))
	}
	if best.File == "" {
		fmt.Fprintf(w, "\n%s\n", best.List)
	} else {
		fmt.Fprintf(w, "\nList 1 is in %s, and the others are beside it.\n", prose.Printable(best.File))
	}
	fmt.Fprint(w, freshNote)
}

// effect fills three columns.
func effect(c *experiments.Change) string {
	if c == nil {
		return "\t\tnot measured"
	}
	return fmt.Sprintf("%s\t%s\t%s", prose.Points(c.Delta), prose.PointRange(c.DeltaCI), c.Verdict)
}

func writeOptions(w io.Writer, rows []experiments.Row) {
	fmt.Fprintln(w, "Cards\tDeck\tGames\tWin rate\t95% interval\tIn the band")
	for _, row := range rows {
		label, verdict, shown := row.Name, row.Placing(), row.Decks
		if len(shown) == 2 {
			shown = shown[:1]
		}
		for _, s := range shown {
			fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\n", label, prose.Printable(s.Name), prose.Number(s.Games), rate(s.WinRate, s.CI), verdict)
			label, verdict = "", ""
		}
	}
	for _, row := range rows[1:] {
		fmt.Fprintf(w, "\n%s: %s\n ", row.Name, prose.Printable(prose.List(row.Changes)))
		for _, patch := range row.Patches {
			fmt.Fprint(w, " --patch ", shellWord(patch))
		}
		fmt.Fprintln(w)
	}
	fmt.Fprintf(w, "\n%s\n%s", prose.Printable(report.BalanceAnswer(rows)), freshNote)
}
