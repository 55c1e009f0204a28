// Package chart draws the few kinds of plot that reports use, as SVG and PNG.
// It knows nothing of the game.
package chart

import (
	"bytes"
	"image/color"
	"image/png"
	"math"
	"regexp"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"

	"holotable/internal/prose"
	"holotable/stats"
)

// Chart is a plot that is ready to draw.
type Chart interface {
	size() (width, height vg.Length)
	draw(c draw.Canvas)
}

// The colours are Okabe and Ito's, which colour-blind readers can tell apart.
var (
	Blue   = color.NRGBA{0x00, 0x72, 0xb2, 0xff}
	Orange = color.NRGBA{0xd5, 0x5e, 0x00, 0xff}
	Green  = color.NRGBA{0x00, 0x9e, 0x73, 0xff}
	Purple = color.NRGBA{0xcc, 0x79, 0xa7, 0xff}
	Gray   = color.NRGBA{0x7b, 0x84, 0x90, 0xff}

	// Palette has a colour for each of up to four series.
	Palette = [...]color.NRGBA{Blue, Orange, Green, Purple}

	ink   = color.NRGBA{0x22, 0x29, 0x33, 0xff}
	faint = color.NRGBA{0xe6, 0xe9, 0xed, 0xff}
)

// A narrow chart can be read on a phone, and two of them are as wide as a wide one.
const (
	narrow   vg.Length = 320
	wide     vg.Length = 660
	height   vg.Length = 210
	margin   vg.Length = 6
	textSize vg.Length = 10.5
)

var (
	longDecimal = regexp.MustCompile(`(\.\d\d)\d+`)
	pathData    = regexp.MustCompile(` d="[^"]*"`)
)

// SVG draws a chart as an svg element, which is also a whole file.
func SVG(chart Chart) string {
	canvas := vgsvg.New(chart.size())
	render(chart, draw.New(canvas), "")
	var b strings.Builder
	_, _ = canvas.WriteTo(&b) // A Builder never fails.
	_, element, _ := strings.Cut(b.String(), "<svg")
	svg := pathData.ReplaceAllStringFunc("<svg"+element, func(d string) string { return longDecimal.ReplaceAllString(d, "$1") })
	// Arial has the same widths as the font that the text was measured in.
	return strings.ReplaceAll(svg, `style="font-family:Liberation Sans;font-variant:normal;font-weight:normal;font-style:normal;`,
		`style="font-family:Arial,Liberation Sans,sans-serif;`)
}

// PNG draws a chart as an image, under a title.
func PNG(chart Chart, title string) ([]byte, error) {
	w, h := chart.size()
	canvas := vgimg.NewWith(vgimg.UseWH(w, h+2*textSize), vgimg.UseDPI(144))
	render(chart, draw.New(canvas), title)
	var b bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&b, canvas.Image())
	return b.Bytes(), err
}

func render(chart Chart, c draw.Canvas, title string) {
	c.SetColor(color.White)
	c.Fill(c.Path())
	if c = draw.Crop(c, margin, -margin, margin, -margin); title != "" {
		c.FillText(style(text.XLeft, text.YTop), vg.Point{X: c.Min.X, Y: c.Max.Y}, fit(title, c.Size().X))
		c.Max.Y -= 2 * textSize
	}
	chart.draw(c)
}

func style(x text.XAlignment, y text.YAlignment) text.Style {
	return text.Style{
		Color: ink, XAlign: x, YAlign: y, Handler: plot.DefaultTextHandler,
		Font: font.Font{Typeface: "Liberation", Variant: "Sans", Size: textSize},
	}
}

func widthOf(label string) vg.Length { return style(0, 0).Width(label) }

// fit shortens a label in the middle, since names that begin alike differ at the end.
func fit(label string, room vg.Length) string {
	label = prose.Printable(label)
	runes := []rune(label)
	for keep := min(len(runes)-1, 160); keep > 2 && widthOf(label) > room; keep-- {
		label = string(runes[:keep-keep/3]) + "…" + string(runes[len(runes)-keep/3:])
	}
	return label
}

func newPlot(xLabel, yLabel string) *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	p.X.Label.Text, p.Y.Label.Text = fit(xLabel, narrow-50), fit(yLabel, height-30)
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font, axis.Label.TextStyle.Color = style(0, 0).Font, ink
		axis.Tick.Label.Font, axis.Tick.Label.Color = style(0, 0).Font, ink
		axis.Label.Padding, axis.Padding = 4, 0
		axis.Color, axis.Tick.Color, axis.Tick.Length = Gray, Gray, 3
		axis.Tick.Marker = roundTicks(0)
	}
	return p
}

// roundTicks marks an axis at about five round numbers, no closer than a least step.
func roundTicks(least float64) plot.TickerFunc {
	return func(low, high float64) (ticks []plot.Tick) {
		rough := max((high-low)/7, least, 1e-6)
		power := math.Pow(10, math.Floor(math.Log10(rough)))
		step := 10 * power
		for _, multiple := range []float64{5, 2, 1} {
			if multiple*power >= rough {
				step = multiple * power
			}
		}
		for i := int(math.Ceil(low / step)); float64(i)*step <= high; i++ {
			ticks = append(ticks, plot.Tick{Value: float64(i) * step, Label: strconv.FormatFloat(float64(i)*step, 'g', 6, 64)})
		}
		return ticks
	}
}

// A painter draws on a plot, given the places of its values.
type painter func(c draw.Canvas, x, y func(float64) vg.Length)

func (paint painter) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	paint(c, x, y)
}

func rule(c color.Color, width vg.Length, dashes ...vg.Length) draw.LineStyle {
	return draw.LineStyle{Color: c, Width: width, Dashes: dashes}
}

func box(c draw.Canvas, fill color.Color, left, bottom, right, top vg.Length) {
	c.FillPolygon(fill, []vg.Point{{X: left, Y: bottom}, {X: right, Y: bottom}, {X: right, Y: top}, {X: left, Y: top}})
}

// horizontalGrid rules a plot at the ticks of its y axis.
func horizontalGrid(p *plot.Plot) painter {
	return func(c draw.Canvas, _, y func(float64) vg.Length) {
		for _, tick := range p.Y.Tick.Marker.Ticks(p.Y.Min, p.Y.Max) {
			c.StrokeLine2(rule(faint, 0.6), c.Min.X, y(tick.Value), c.Max.X, y(tick.Value))
		}
	}
}

// An extent is the range that an axis must show.
type extent struct {
	stats.Interval
	begun bool
}

func (e *extent) include(values ...float64) {
	for _, v := range values {
		if !e.begun {
			e.Low, e.High, e.begun = v, v, true
		}
		e.Low, e.High = min(e.Low, v), max(e.High, v)
	}
}

// apply sets an axis to the extent, with a little room at each end but one that is zero.
func (e extent) apply(axis *plot.Axis) {
	room := (e.High - e.Low) / 25
	if room == 0 {
		room = 1
	}
	if axis.Min, axis.Max = e.Low-room, e.High+room; e.Low == 0 {
		axis.Min = 0
	}
}

// A key is one entry of a legend.
type key struct {
	name   string
	sample draw.LineStyle
}

// drawLegend draws keys above a plot, where they hide nothing, and returns the room that is left.
func drawLegend(c draw.Canvas, keys []key) draw.Canvas {
	const sample, gap, lineHeight = 18, 12, 14
	if len(keys) < 2 {
		return c
	}
	x := c.Min.X
	for _, k := range keys {
		name := fit(k.name, c.Size().X-sample-gap)
		if x > c.Min.X && x+sample+4+widthOf(name) > c.Max.X {
			x, c.Max.Y = c.Min.X, c.Max.Y-lineHeight
		}
		y := c.Max.Y - lineHeight/2
		c.StrokeLine2(k.sample, x, y, x+sample, y)
		c.FillText(style(text.XLeft, text.YCenter), vg.Point{X: x + sample + 4, Y: y + 1}, name)
		x += sample + 4 + widthOf(name) + gap
	}
	c.Max.Y -= lineHeight + 4
	return c
}
