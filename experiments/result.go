package experiments

import (
	"holotable/cards"
	"holotable/stats"
)

// Result sums up a run. Counts of games include the aborted ones; rates leave them out.
type Result struct {
	Kind Kind   `json:"kind"`
	Seed uint64 `json:"seed"`
	// Complete is false if the run has games still to play.
	Complete bool `json:"complete"`
	Games    int  `json:"games"`
	Aborted  int  `json:"aborted"`
	// Digest is a hash of every game's outcome and length, in index order.
	Digest string `json:"digest"`
	// MatchResult is nil for other kinds than match.
	*MatchResult
	Rows []Row `json:"rows"`
	// Screen is nil for other kinds than screen.
	Screen *Screening `json:"screen,omitempty"`
	// Teams has the team of each row, in a result of the kind teams.
	Teams []Team `json:"teams,omitempty"`
	// Update is nil for other kinds than update.
	Update *UpdateResult `json:"update,omitempty"`
	// Recheck is nil until a second agent has begun to play.
	Recheck *Recheck `json:"recheck,omitempty"`
	// Faults names the first 20 aborted games.
	Faults   []Fault  `json:"faults,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
}

// Fault says why one game was aborted.
type Fault struct {
	Matchup int    `json:"matchup"`
	Name    string `json:"name"` // of the matchup
	Index   int    `json:"index"`
	Text    string `json:"text"`
}

// Standing is a record against one opponent, or against all.
type Standing struct {
	Name    string         `json:"name"`
	Games   int            `json:"games"`
	Aborted int            `json:"aborted"`
	WinRate float64        `json:"win_rate"`
	CI      stats.Interval `json:"ci95"`
	// Change is nil unless the row is compared with the unchanged deck.
	*Change
}

// Row is the result of one of a plan's rows.
type Row struct {
	Standing
	Agent  AgentSpec    `json:"agent"`
	Code   cards.Code   `json:"code,omitempty"`
	Values []SweepValue `json:"values,omitempty"`
	// Rank is nil outside a league.
	*Rank
	// Proposal is nil but for a list that a search found, Adjustment outside a balance, and Price outside teams.
	*Proposal
	*Adjustment
	// A row of a screen has either Host or Card.
	Host      *Hosting   `json:"host,omitempty"`
	Card      *Screened  `json:"card,omitempty"`
	Price     *Price     `json:"price,omitempty"`
	Opponents []Standing `json:"opponents"`
}

// Change is a paired comparison with the unchanged deck. In an impact it is
// the other way round: what the card adds over its blank.
type Change struct {
	Delta   float64        `json:"delta"`
	DeltaCI stats.Interval `json:"delta_ci95"`
	// Significant allows for the number of comparisons: of rows for a row, and of
	// rows times opponents for one opponent.
	Significant bool `json:"significant"`
	// VarianceReduction is the factor of games that pairing saved, or nil if no pair differs.
	VarianceReduction *float64 `json:"variance_reduction"`
	// Verdict is in words: better, worse, or can't tell yet.
	Verdict string `json:"verdict"`
}

// Rank is a place in a league.
type Rank struct {
	// Rating is in Elo points, by the Bradley-Terry model.
	Rating     float64        `json:"rating"`
	RatingCI   stats.Interval `json:"rating_ci95"`
	NashWeight float64        `json:"nash_weight"`
}

// MatchResult is what a match adds to its Result.
type MatchResult struct {
	MeanRounds float64      `json:"mean_rounds"`
	Endings    Endings      `json:"endings"`
	Seats      []SeatResult `json:"seats"`
}

// Endings counts the ways that games ended.
type Endings struct {
	Defeat  int `json:"defeat"`
	DeckOut int `json:"deck_out"`
	Card    int `json:"card"`
}

// SeatResult is one seat's record in a match. Allies share their wins and roll-offs.
type SeatResult struct {
	Deck        string         `json:"deck"`
	Agent       AgentSpec      `json:"agent"`
	Wins        int            `json:"wins"`
	WinRate     float64        `json:"win_rate"`
	CI          stats.Interval `json:"ci95"`
	RollOffWins int            `json:"roll_off_wins"`
}

// A meeting is one row's side of a series.
type meeting struct {
	*score
	seat     int
	opponent string
}

func (m meeting) standing() Standing {
	t := m.tally(m.seat)
	return Standing{Name: m.opponent, Games: m.games, Aborted: m.aborted(), WinRate: t.Rate(), CI: stats.Wilson(t.Wins, t.Games)}
}

// row sums up a contender's meetings. Nil weights are equal.
func (c Contender) row(meetings []meeting, weights []float64) Row {
	r := Row{Agent: c.Agent, Code: c.Code, Values: c.Values}
	tallies := make([]stats.Tally, len(meetings))
	for i, m := range meetings {
		tallies[i], r.Opponents = m.tally(m.seat), append(r.Opponents, m.standing())
		r.Games, r.Aborted = r.Games+m.games, r.Aborted+m.aborted()
	}
	rate := stats.WinRate(tallies, weights)
	r.Name, r.WinRate, r.CI = c.Name, rate.Value, rate.CI
	return r
}
