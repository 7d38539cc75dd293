package main

import (
	"bytes"
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/nimsum/nimsum/bench/internal/stats"
	"github.com/nimsum/nimsum/bench/internal/summary"
	"github.com/nimsum/nimsum/bench/internal/units"
	"github.com/nimsum/nimsum/internal/workload"
)

const chartWidth = 720

// These stay apart for readers who are colour-blind.
var (
	blue   = color.RGBA{0x00, 0x72, 0xb2, 0xff}
	orange = color.RGBA{0xe6, 0x9f, 0x00, 0xff}
	grey   = color.RGBA{0x88, 0x88, 0x88, 0xff}
)

func init() {
	plot.DefaultFont = font.Font{Typeface: "Liberation", Variant: "Sans"}
	plotter.DefaultFont = plot.DefaultFont
}

// A column is an implementation, and what a reader should know it as.
type column struct{ impl, label string }

func rivalChart(r *savedRun) ([]byte, error) {
	bars := []column{
		{"cin", "C++, cin and std::sort"}, {"vqsort", "C++, mmap and vqsort"}, {"bundle", "as a submission"},
		{"purego-onecore", "purego, one core"}, {"onecore", "nimsum, one core"}, {"nimsum", "nimsum, " + r.notes["cores"] + " cores"},
	}
	f := r.family("Process")
	return barChart(r, "POJ 1704 as a whole process: speed as a multiple of unchecked C++ (longer is faster)", f, fileRows(f), bars, "vqsort")
}

func ladderChart(r *savedRun) ([]byte, error) {
	var bars []column
	for _, rung := range workload.Rungs {
		bars = append(bars, column{rung.Impl, rung.Step})
	}
	f := r.family("Ladder")
	return barChart(r, "One step a rung: speed as a multiple of naive (longer is faster)", f, f.Rows(), bars, "naive")
}

// barChart has a panel for each row, on one scale. The baseline and the bars above
// it are the rivals, in their own colour. A dashed line marks 1×.
func barChart(r *savedRun, title string, f summary.Family, rows []string, bars []column, baseline string) ([]byte, error) {
	bars = slices.DeleteFunc(bars, func(c column) bool { return !slices.Contains(f.Impls(), c.impl) })
	rivals := 1 + slices.IndexFunc(bars, func(c column) bool { return c.impl == baseline })
	var panels []*plot.Plot
	var longest float64
	for _, row := range rows {
		p := plot.New()
		p.Title.Text = workloadOf(row)
		p.HideAxes()
		seconds := func(impl string) []float64 {
			if impl == "vqsort" {
				impl = bestRival(f, row)
			}
			return f.At(row, impl).Seconds
		}
		var labels plotter.XYLabels
		for i, bar := range bars {
			speed := stats.Ratio(seconds(baseline), seconds(bar.impl))
			chart, err := plotter.NewBarChart(plotter.Values{speed.Value}, 15)
			if err != nil {
				return nil, err
			}
			chart.Horizontal, chart.XMin, chart.LineStyle.Width, chart.Color = true, float64(-i), 0, blue
			if i < rivals {
				chart.Color = orange
			}
			p.Add(chart)
			end, y := speed.Value, float64(-i)
			if speed.IsBounded() && bar.impl != baseline {
				end = speed.High
				addWhisker(p, plotter.XY{X: speed.Low, Y: y}, plotter.XY{X: speed.High, Y: y})
			}
			labels.XYs, labels.Labels = append(labels.XYs, plotter.XY{X: end, Y: y}), append(labels.Labels, units.Multiple(speed.Value))
			longest = max(longest, end)
		}
		level := plotter.XYs{{X: 1, Y: 0.5}, {X: 1, Y: 0.5 - float64(len(bars))}}
		p.Add(&plotter.Line{XYs: level, LineStyle: draw.LineStyle{Color: grey, Width: 1, Dashes: []vg.Length{3, 2}}})
		if err := addLabels(p, labels); err != nil {
			return nil, err
		}
		panels = append(panels, p)
	}
	names := plot.New()
	names.Title.Text = " "
	names.HideAxes()
	var labels plotter.XYLabels
	for i, bar := range bars {
		labels.XYs, labels.Labels = append(labels.XYs, plotter.XY{Y: float64(-i)}), append(labels.Labels, bar.label)
	}
	if err := addLabels(names, labels); err != nil {
		return nil, err
	}
	panels = append([]*plot.Plot{names}, panels...)
	for _, p := range panels {
		p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, longest, 0.5-float64(len(bars)), 0.5
	}
	return toSVG(r, title, vg.Length(85+22*len(bars)), panels...)
}

// addWhisker draws an interval.
func addWhisker(p *plot.Plot, low, high plotter.XY) {
	p.Add(&plotter.Line{XYs: plotter.XYs{low, high}, LineStyle: draw.LineStyle{Color: color.Black, Width: 1.5}})
}

func addLabels(p *plot.Plot, points plotter.XYLabels) error {
	labels, err := plotter.NewLabels(points)
	if err != nil {
		return err
	}
	for i := range labels.TextStyle {
		labels.TextStyle[i].YAlign, labels.TextStyle[i].Font.Size = -0.35, 11
	}
	labels.Offset.X = 4
	p.Add(labels)
	return nil
}

func scaleChart(r *savedRun) ([]byte, error) {
	p := plot.New()
	p.X.Label.Text, p.Y.Label.Text = "pieces on a board", "nanoseconds a piece"
	p.X.Scale, p.Y.Scale = plot.LogScale{}, plot.LogScale{}
	f := r.family("Scale")
	rows := f.Rows()
	var ticks plot.ConstantTicks
	for _, row := range rows {
		n, _ := strconv.Atoi(summary.Label(row))
		ticks = append(ticks, plot.Tick{Value: float64(n), Label: message.NewPrinter(language.English).Sprint(n)})
	}
	p.X.Tick.Marker, p.Y.Tick.Marker = ticks, plot.LogTicks{Prec: -1}
	p.Add(plotter.NewGrid())
	for i, series := range []column{{"naive", "naive, one core"}, {"nimsum", "nimsum, " + r.notes["cores"] + " cores"}, {"floor", "only reading"}} {
		var points, lows, highs plotter.XYs
		for j, tick := range ticks {
			at := func(seconds float64) plotter.XY {
				return plotter.XY{X: tick.Value, Y: 1e9 * seconds / float64(workload.ScalePieces(int(tick.Value)))}
			}
			time := medianOf(f.At(rows[j], series.impl).Seconds)
			points = append(points, at(time.Value))
			if time.IsBounded() {
				lows, highs = append(lows, at(time.Low)), append(highs, at(time.High))
			}
		}
		line, dots, err := plotter.NewLinePoints(points)
		if err != nil {
			return nil, err
		}
		line.Color, line.Width = []color.Color{orange, blue, grey}[i], 2
		dots.Color, dots.Shape = line.Color, draw.CircleGlyph{}
		p.Add(line, dots)
		for j := range lows {
			addWhisker(p, lows[j], highs[j])
		}
		last := points[len(points)-1]
		label := plotter.XYLabels{XYs: plotter.XYs{last}, Labels: []string{fmt.Sprintf("%s, %.3g ns", series.label, last.Y)}}
		if err := addLabels(p, label); err != nil {
			return nil, err
		}
	}
	p.Y.Min, p.Y.Max = p.Y.Min/1.5, p.Y.Max*1.5
	return toSVG(r, "POJ 1704 on a strip of a billion cells: the cost of a piece (lower is faster)", 320, p)
}

// toSVG sets panels side by side, between a title and a line on the machine. It
// paints its own background, so that it reads the same on light and dark pages.
func toSVG(r *savedRun, title string, height vg.Length, panels ...*plot.Plot) ([]byte, error) {
	svg := vgsvg.New(chartWidth, height)
	page := draw.New(svg)
	page.SetColor(color.White)
	page.Fill(page.Rectangle.Path())
	write := func(words string, size, y vg.Length) {
		style := text.Style{Color: color.Black, Font: font.From(plot.DefaultFont, size), Handler: plot.DefaultTextHandler}
		page.FillText(style, vg.Point{X: 12, Y: y}, words)
	}
	write(title, 14, height-26)
	write(r.machine()+". Black lines are 95% intervals.", 8, 8)
	body := draw.Crop(page, 8, -24, 26, -38)
	for i, p := range panels {
		p.BackgroundColor = nil // a label may run a little wider in the reader's font
		p.Draw(draw.Tiles{Rows: 1, Cols: len(panels), PadX: 10}.At(body, i, 0))
	}
	var out bytes.Buffer
	_, err := svg.WriteTo(&out)
	return []byte(strings.ReplaceAll(out.String(), "Liberation Sans", "Liberation Sans,Arial,Helvetica,sans-serif")), err
}
