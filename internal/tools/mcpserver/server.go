// Package mcpserver lets a language model write, check and see effects over the Model Context Protocol.
// It writes no files.
package mcpserver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/chirashi-fx/chirashi/internal/tools/reference"
)

// DefaultTimeLimit is less than the minute after which common clients give up on a call.
const DefaultTimeLimit = 45 * time.Second

// Options configures a server.
type Options struct {
	// Files holds all that effects can name: images, shaders and other effects.
	Files   fs.FS
	Version string
	// TimeLimit bounds each call, with its wait for earlier ones. 0 is DefaultTimeLimit.
	TimeLimit time.Duration
}

const instructions = `chirashi makes 2D particle effects for games. An effect is one YAML text.
Read guide once. Find a similar effect with presets and start from its text. Then call render and look at the
picture, and repeat until it looks right. These tools save nothing: write the final text to a .yaml file yourself.`

type server struct {
	Options
	// turn is held while an effect is loaded or drawn, so that only one takes memory at a time.
	turn chan struct{}
}

// New returns a server with the tools guide, presets, check and render.
func New(opts Options) *mcp.Server {
	opts.TimeLimit = cmp.Or(opts.TimeLimit, DefaultTimeLimit)
	s := &server{opts, make(chan struct{}, 1)}
	m := mcp.NewServer(&mcp.Implementation{Name: "chirashi", Version: opts.Version}, &mcp.ServerOptions{Instructions: instructions})
	mcp.AddTool(m, tool("guide", "Get the guide to writing effects: every key, and recipes. Read it before writing one."), quick(guide))
	mcp.AddTool(m, tool("presets", "List or search the ready-made effects, or get one's YAML by name."), quick(findPresets))
	mcp.AddTool(m, tool("check", "List the errors and warnings in an effect, each with its line and its fix."), limited(s, s.check))
	mcp.AddTool(m, tool("render", "See an effect: returns one picture of labelled moments from its life. It checks the effect too."), limited(s, s.render))
	return m
}

func tool(name, description string) *mcp.Tool {
	return &mcp.Tool{Name: name, Description: description, Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true, OpenWorldHint: new(false)}}
}

func guide(struct{}) (string, error) { return reference.Guide(), nil }

func text(s string) mcp.Content { return &mcp.TextContent{Text: s} }

// quick makes a tool of a function that answers with text, at once.
func quick[In any](answer func(In) (string, error)) mcp.ToolHandlerFor[In, any] {
	return func(_ context.Context, _ *mcp.CallToolRequest, in In) (*mcp.CallToolResult, any, error) {
		s, err := answer(in)
		return &mcp.CallToolResult{Content: []mcp.Content{text(s)}}, nil, err
	}
}

// limited makes a tool of work that can take long. It answers at the time limit even if the work has not
// yet noticed.
func limited[In any](s *server, work func(context.Context, In) ([]mcp.Content, error)) mcp.ToolHandlerFor[In, any] {
	type answer struct {
		content []mcp.Content
		err     error
	}
	return func(ctx context.Context, _ *mcp.CallToolRequest, in In) (*mcp.CallToolResult, any, error) {
		ctx, cancel := context.WithTimeout(ctx, s.TimeLimit)
		defer cancel()
		done := make(chan answer, 1)
		go func() {
			var a answer
			a.err = s.inTurn(ctx, func() (err error) {
				a.content, err = work(ctx, in)
				return err
			})
			done <- a
		}()
		var a answer
		select {
		case a = <-done:
		case <-ctx.Done():
			a.err = ctx.Err()
		}
		if errors.Is(a.err, context.DeadlineExceeded) {
			a.err = fmt.Errorf("stopped at the limit of %v; use fewer or smaller particles, fewer moments or a shorter length", s.TimeLimit)
		}
		return &mcp.CallToolResult{Content: a.content}, nil, a.err
	}
}

// inTurn runs work once earlier work has ended. A panic fails the one call, and not the whole session.
func (s *server) inTurn(ctx context.Context, work func() error) (err error) {
	select {
	case s.turn <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() {
		<-s.turn
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a fault in chirashi, not in the effect: %v", cause)
		}
	}()
	return work()
}
