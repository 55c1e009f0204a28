package experiments

import (
	"iter"
	"slices"

	"holotable/stats"
)

// steps cuts the game indices below a limit into the ranges after which a
// stopping rule is asked. Each adds about a tenth, so stopping overshoots by
// little. The cuts don't depend on the limit, so a run that is extended stops
// where a longer one would have.
func steps(limit int) iter.Seq2[int, int] {
	const least, most = 50, 2000
	return func(yield func(first, end int) bool) {
		for first := 0; first < limit; {
			end := min(limit, first+min(most, max(least, first/10/least*least)))
			if !yield(first, end) {
				return
			}
			first = end
		}
	}
}

// A schedule is a fixed set of rows, which play on until each is precise enough.
type schedule struct {
	rows int
	// interval is the one that a row's precision is judged by.
	interval func(row int) stats.Interval
	// requests asks for one step's games of every matchup that an active row needs.
	requests func(active []bool, first, end int) []request
}

// follow plays a schedule a step at a time, so that all its rows advance together.
func (s *session) follow(plan schedule) error {
	limit, precision := s.plan.Games, s.plan.Precision
	active := slices.Repeat([]bool{true}, plan.rows)
	s.progress.Expected = (limit + s.plan.Second.repeats(limit)) * len(s.scores)
	if precision == 0 {
		return s.play(func(yield func(request) bool) {
			for first, end := range steps(limit) {
				for _, r := range plan.requests(active, first, end) {
					if !yield(r) {
						return
					}
				}
			}
		})
	}
	for first, end := range steps(limit) {
		if err := s.play(slices.Values(plan.requests(active, first, end))); err != nil {
			return err
		}
		toGo, going := 0, 0
		for row := range active {
			if !active[row] {
				continue
			}
			ci := plan.interval(row)
			if active[row] = !precision.Reached(ci); active[row] {
				toGo, going = toGo+precision.Projected(ci, end, limit)-end, going+1
			}
		}
		if going == 0 {
			break
		}
		s.progress.Expected = s.progress.Games + toGo/going*len(plan.requests(active, end, end))
		s.progress.Expected += s.plan.Second.repeats(s.progress.Expected/len(s.scores)) * len(s.scores)
	}
	return nil
}
