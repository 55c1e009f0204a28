package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"holotable/cards"
	"holotable/decks"
	"holotable/experiments"
	"holotable/internal/ir"
	"holotable/internal/prose"
	"holotable/internal/script"
)

// How many teams of each list are shown unless --limit says otherwise.
const (
	usualTeamLines = 20
	usualJSONTeams = 100_000
	mostTeamsShown = 2_000_000
)

// teamListFlags are those of teams when it plays no games.
type teamListFlags struct {
	with         []string
	limit, spare uint
}

func (f *teamListFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.with, "with", nil, "only teams that also hold this `CARD`; repeatable")
	cmd.Flags().UintVar(&f.limit, "limit", 0, "list at most `N` teams, and count the rest (default 20, or 100000 with --json)")
	cmd.Flags().UintVar(&f.spare, "spare", 0, "list only teams that leave at most `N` points unspent (default: any number)")
}

// A teamListing is the teams of a card. With a patch, they are those after it.
type teamListing struct {
	Card   cards.Code `json:"card"`
	Name   string     `json:"name"`
	Format string     `json:"format"`
	Points string     `json:"card_points"`
	// Count is of all the teams, of which Teams may have only the dearest.
	Count int                `json:"count"`
	Teams []experiments.Team `json:"teams"`
	Plots []plotCount        `json:"plots"`
	// teamChanges is nil without a patch of points.
	*teamChanges
}

type teamChanges struct {
	PointsBefore string             `json:"card_points_before"`
	CountBefore  int                `json:"count_before"`
	GainedCount  int                `json:"gained_count"`
	Gained       []experiments.Team `json:"gained"`
	LostCount    int                `json:"lost_count"`
	// Lost has the points of before.
	Lost []experiments.Team `json:"lost"`
}

// A plotCount says on how many of the teams a plot is. Without a patch, Before is the same.
type plotCount struct {
	Code   cards.Code `json:"code"`
	Name   string     `json:"name"`
	Teams  int        `json:"teams"`
	Before int        `json:"teams_before"`
}

func (f *teamListFlags) run(cmd *cobra.Command, shared *experimentFlags, name string) error {
	l, err := shared.library.open()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(l.patches, func(p cards.Patch) bool { return p.Seat > 1 }) {
		return errors.New("a listing has only seat 1, so a patch cannot name another")
	}
	if !l.format.IsOne() {
		l.format = decks.Formats()[0]
		fmt.Fprintf(cmd.ErrOrStderr(), "Note: teams are listed for one format, and this is %s. Name another with --format.\n", l.format.Name)
	}
	q := decks.TeamQuery{Format: l.format, Libraries: []*cards.Library{l.forSeat(1)}}
	if slices.ContainsFunc(l.patches, func(p cards.Patch) bool { return p.Field() == "points" }) {
		q.Libraries = append(q.Libraries, l.cards)
	}
	reader := decks.NewReader(q.Libraries[0], l.format)
	for _, name := range append([]string{name}, f.with...) {
		found, err := reader.Member(name)
		if err != nil {
			return err
		}
		q.With = append(q.With, found.Code)
	}
	if !cmd.Flags().Changed("spare") {
		f.spare = math.MaxInt
	}
	switch {
	case f.limit > mostTeamsShown:
		return fmt.Errorf("--limit must be at most %d; narrow the list with --with or --spare", mostTeamsShown)
	case cmd.Flags().Changed("limit"):
	case shared.json:
		f.limit = usualJSONTeams
	default:
		f.limit = usualTeamLines
	}
	listing, err := f.list(cmd.Context(), q)
	if errors.Is(err, context.Canceled) {
		return &failure{status: Interrupted}
	} else if err != nil {
		return err
	}
	if !shared.json {
		return listing.write(cmd.OutOrStdout())
	}
	if len(listing.Teams) < listing.Count {
		fmt.Fprintf(cmd.ErrOrStderr(), "Note: these are the dearest %s of %s teams; --limit gives more.\n", prose.Number(len(listing.Teams)), prose.Number(listing.Count))
	}
	return writeJSON(cmd.OutOrStdout(), listing)
}

// list takes the query's first library for the present one, and any second for that before the patch.
func (f *teamListFlags) list(ctx context.Context, q decks.TeamQuery) (*teamListing, error) {
	lib, last := q.Libraries[0], len(q.Libraries)-1
	var all, gained, lost dearestTeams
	plots, before := map[cards.Code]*plotCount{}, 0
	for _, facts := range lib.All() {
		if facts.Type == ir.Plot {
			plots[facts.Code] = &plotCount{Code: facts.Code, Name: facts.Title}
		}
	}
	err := decks.Teams(q, func(team *decks.Team) error {
		now, was := team.Fits[0], team.Fits[last]
		isIn, wasIn := now.Legal && uint(now.Spare) <= f.spare, was.Legal && uint(was.Spare) <= f.spare
		if isIn {
			if all.add(team.Cards, now.Points, f.limit); !was.Legal {
				gained.add(team.Cards, now.Points, f.limit)
			}
		}
		if wasIn {
			if before++; !now.Legal {
				lost.add(team.Cards, was.Points, f.limit)
			}
		}
		for _, c := range team.Cards {
			if plot := plots[c.Code]; plot != nil {
				plot.Teams, plot.Before = plot.Teams+oneIf(isIn), plot.Before+oneIf(wasIn)
			}
		}
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	var points []string
	for _, lib := range q.Libraries {
		values, err := decks.NewReader(lib, q.Format).Points(q.With[0])
		if err != nil {
			return nil, err
		}
		points = append(points, script.PointsText(values))
	}
	card, _ := lib.Facts(q.With[0])
	l := &teamListing{Card: card.Code, Name: card.Title, Format: q.Format.Name, Points: points[0], Count: all.count, Teams: all.teams(lib, f.limit), Plots: []plotCount{}}
	for _, code := range slices.Sorted(maps.Keys(plots)) {
		if plot := plots[code]; plot.Teams+plot.Before > 0 {
			l.Plots = append(l.Plots, *plot)
		}
	}
	if last > 0 {
		l.teamChanges = &teamChanges{points[last], before, gained.count, gained.teams(lib, f.limit), lost.count, lost.teams(lib, f.limit)}
	}
	return l, nil
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// dearestTeams counts teams, and keeps those of the most points, and then of the fewest cards.
type dearestTeams struct {
	count int
	kept  []keptTeam
	// last is the end of a full list, once there has been one.
	last *keptTeam
}

type keptTeam struct {
	cards  []decks.Card
	points int
}

func (t keptTeam) compare(other keptTeam) int {
	return cmp.Or(other.points-t.points, len(t.cards)-len(other.cards))
}

func (d *dearestTeams) add(list []decks.Card, points int, limit uint) {
	if d.count++; limit == 0 || d.last != nil && d.last.compare(keptTeam{list, points}) <= 0 {
		return
	}
	if d.kept = append(d.kept, keptTeam{slices.Clone(list), points}); uint(len(d.kept)) == 2*limit {
		d.trim(limit)
		d.last = new(d.kept[limit-1])
	}
}

func (d *dearestTeams) trim(limit uint) {
	slices.SortStableFunc(d.kept, keptTeam.compare)
	d.kept = d.kept[:min(uint(len(d.kept)), limit)]
}

func (d *dearestTeams) teams(lib *cards.Library, limit uint) []experiments.Team {
	d.trim(limit)
	teams := make([]experiments.Team, len(d.kept))
	for i, t := range d.kept {
		teams[i] = experiments.NewTeam(lib, t.cards, t.points)
	}
	return teams
}

func (l *teamListing) write(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	var fitting, opened, closed []string
	for _, plot := range l.Plots {
		name := prose.Printable(fmt.Sprintf("%s (%s)", plot.Name, plot.Code))
		if plot.Teams == 0 {
			closed = append(closed, name)
		} else if fitting = append(fitting, name); plot.Before == 0 {
			opened = append(opened, name)
		}
	}
	fmt.Fprintf(w, "%s (%s), at %s points, fits %s and %s in %s.\n", prose.Printable(l.Name), l.Card, l.Points,
		prose.Count(l.Count, "team"), prose.Count(len(fitting), "plot"), prose.Printable(l.Format))
	if l.teamChanges == nil {
		writeTeams(w, "Team", l.Teams, l.Count)
		writePlots(w, "Plots", fitting)
		return w.Flush()
	}
	fmt.Fprintf(w, "Before the patch, at %s points, it fitted %s: %s gained and %s lost.\n", l.PointsBefore,
		prose.Count(l.CountBefore, "team"), prose.Number(l.GainedCount), prose.Number(l.LostCount))
	writeTeams(w, "Team gained", l.Gained, l.GainedCount)
	writeTeams(w, "Team lost", l.Lost, l.LostCount)
	writePlots(w, "Plots gained", opened)
	writePlots(w, "Plots lost", closed)
	return w.Flush()
}

func writeTeams(w io.Writer, heading string, teams []experiments.Team, count int) {
	if len(teams) == 0 {
		return
	}
	fmt.Fprintf(w, "\nPoints\t%s\n", heading)
	for _, team := range teams {
		fmt.Fprintf(w, "%d\t%s\n", team.Points, prose.Printable(team.String()))
	}
	if more := count - len(teams); more > 0 {
		fmt.Fprintf(w, "and %s more; see them with --limit, or narrow them with --with and --spare.\n", prose.Number(more))
	}
}

func writePlots(w io.Writer, heading string, names []string) {
	if len(names) > 0 {
		fmt.Fprintf(w, "\n%s: %s.\n", heading, prose.List(names))
	}
}
