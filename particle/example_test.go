package particle_test

import (
	"fmt"

	"github.com/chirashi-fx/chirashi/particle"
)

func ExampleParse() {
	_, problems := particle.Parse("sparks.yaml", []byte("spawn: {rate: 20}\ngravity: 300"), nil)
	fmt.Println(problems)
	// Output: sparks.yaml:2:1: error: unknown key "gravity" here; it belongs at physics.gravity
}

func ExampleMarshal() {
	fx, _ := particle.Parse("sparks.yaml", []byte("spawn: {rate: 20}"), nil)
	fx.Layers[0].Blend = particle.BlendAdditive
	fx.Layers[0].Animation.Duration = particle.Range{Min: 0.2, Max: 0.6}
	fmt.Printf("%s", particle.Marshal(fx))
	// Output:
	// name: sparks
	// blend: additive
	// spawn: {rate: 20}
	// animation: {duration: [0.2, 0.6]}
}
