//go:build integration

package report

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// A tab is a page in chromium, with all that it has asked for and complained of.
type tab struct {
	t   *testing.T
	ctx context.Context

	mu                   sync.Mutex
	requests, complaints []string
}

func newTab(t *testing.T) *tab {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal("this test needs chromium on the PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	b := &tab{t: t}
	ctx, stopClock := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx, chromedp.WithListener(b.hear))
	t.Cleanup(func() { closeTab(); stopBrowser(); stopClock() })
	b.ctx = ctx
	return b
}

func (b *tab) hear(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		if !strings.HasPrefix(e.Request.URL, "data:") {
			b.requests = append(b.requests, e.Request.URL)
		}
	case *log.EventEntryAdded:
		b.complaints = append(b.complaints, e.Entry.Text)
	case *runtime.EventExceptionThrown:
		b.complaints = append(b.complaints, fmt.Sprintf("%+v", e.ExceptionDetails.Exception))
	case *runtime.EventConsoleAPICalled, *cdppage.EventJavascriptDialogOpening:
		b.complaints = append(b.complaints, fmt.Sprintf("%+v", e))
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b *tab) click(selector string) { b.do(chromedp.Click(chromedp.CSS(selector))) }

func ask[T any](b *tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

func (b *tab) text(selector string) string {
	return ask[string](b, fmt.Sprintf("document.querySelector(%q).textContent", selector))
}

func TestThePageInABrowser(t *testing.T) {
	r, _ := pageOf(t, playHostile(t))
	address := (&url.URL{Scheme: "file", Path: must(r.Write(t.Context(), t.TempDir()))}).String()
	b := newTab(t)
	b.do(chromedp.EmulateViewport(1100, 800), chromedp.Navigate(address))

	const table = `#cards [data-deck="2"] table`
	b.do(chromedp.SetValue(chromedp.CSS("#deck"), "2"))
	if shown := ask[[]string](b, `[...new Set([...document.querySelectorAll("[data-deck]:not([hidden])")].map(e => e.dataset.deck))]`); !slices.Equal(shown, []string{"2"}) {
		t.Fatalf("the decks on show are %q", shown)
	}
	column := func() []float64 {
		return ask[[]float64](b, fmt.Sprintf(`[...document.querySelector(%q).querySelectorAll("td:nth-child(3)[data-value]")].map(c => parseFloat(c.textContent))`, table))
	}
	before := column()
	b.click(table + " th:nth-child(3) button")
	descending := column()
	b.click(table + " th:nth-child(3) button")
	ascending := column()
	if slices.Reverse(descending); slices.IsSorted(before) || !slices.Equal(ascending, slices.Sorted(slices.Values(before))) || !slices.Equal(descending, ascending) {
		t.Errorf("%v was sorted as %v, and in reverse as %v", before, ascending, descending)
	}

	entry := 1 + slices.IndexFunc(r.Cards, func(c Card) bool { return c.Name == hostileCard })
	b.click(fmt.Sprintf(`%s [popovertarget="card-%d"]`, table, entry))
	if got := b.text(":popover-open"); !strings.Contains(got, hostileCard) || !strings.Contains(got, "gain 2 resources") {
		t.Errorf("the card says %q", got)
	}
	ask[bool](b, `document.querySelector(":popover-open").togglePopover()`)

	b.click(".tabs button:nth-child(2)")
	game := r.Replays[1]
	for _, step := range game.Steps[1:5] {
		if b.click("#forward"); b.text("#action") != step.Text {
			t.Errorf("the replay says %q, want %q", b.text("#action"), step.Text)
		}
		if hand := step.After.Sides[0].Hand; !strings.Contains(b.text("#board .seat-1"), "Hand"+hand[0].Title) {
			t.Errorf("the board lacks %s: %s", hand[0].Title, b.text("#board .seat-1"))
		}
	}
	if b.click("#back"); b.text("#action") != game.Steps[3].Text {
		t.Errorf("a step back says %q", b.text("#action"))
	}
	ask[bool](b, `scrub.value = scrub.max, scrub.dispatchEvent(new Event("input"))`)
	if !strings.Contains(b.text("#effects"), game.Result) {
		t.Errorf("the last step lacks %q", game.Result)
	}
	if got := b.text(fmt.Sprintf("#board .seat-%d .chance", game.Outcome.Winners.First()+1)); got != "100% to win" {
		t.Errorf("at the end, the winner's side says %q", got)
	}
	if points := ask[int](b, `document.querySelector("#chances polyline").points.length`); points != len(game.Steps) {
		t.Errorf("the line of chances has %d points for %d steps", points, len(game.Steps))
	}

	b.do(chromedp.EmulateViewport(360, 740))
	if width := ask[int](b, "document.documentElement.scrollWidth"); width > 360 {
		t.Errorf("on a phone, the page is %d pixels wide", width)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if !slices.Equal(b.requests, []string{address}) || b.complaints != nil {
		t.Errorf("the page asked for %q, and complained of %q", b.requests, b.complaints)
	}
}
