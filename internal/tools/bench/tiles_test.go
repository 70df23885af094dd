package bench

import "testing"

// BenchmarkTiles reports the update over 20,000 tiles as a ratio to that over 200.
func BenchmarkTiles(b *testing.B) {
	for b.Loop() {
		few, many := Tiles()
		b.ReportMetric(float64(many), "ns/op")
		b.ReportMetric(float64(many)/float64(few), "times")
		b.ReportMetric(TilesTarget, "target")
	}
}
