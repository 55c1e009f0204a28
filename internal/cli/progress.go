package cli

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"holotable/experiments"
)

// A progressBar shows the games played, their rate and the time left, on a
// terminal only. One that cannot be drawn is no reason to stop a run.
type progressBar struct {
	bar *progressbar.ProgressBar // nil if there is no terminal
}

func newProgressBar(w io.Writer) progressBar {
	if f, ok := w.(*os.File); !ok || !term.IsTerminal(int(f.Fd())) {
		return progressBar{}
	}
	bar := progressbar.NewOptions(1, progressbar.OptionSetWriter(w), progressbar.OptionSetWidth(24),
		progressbar.OptionShowCount(), progressbar.OptionShowIts(), progressbar.OptionSetItsString("games"),
		progressbar.OptionThrottle(200*time.Millisecond))
	bar.StartWithoutRender()
	return progressBar{bar}
}

// show leaves out the games that were resumed, which would flatter the rate.
func (b progressBar) show(p experiments.Progress) {
	played, expected := p.Games-p.Resumed, p.Expected-p.Resumed
	if b.bar == nil || played == 0 || played == expected {
		return
	}
	if b.bar.GetMax() != expected {
		b.bar.ChangeMax(expected)
	}
	_ = b.bar.Set(played)
}

func (b progressBar) clear() {
	if b.bar != nil {
		_ = b.bar.Clear()
	}
}
