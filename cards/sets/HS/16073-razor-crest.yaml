- name: it survives the first attempt
  p1: {play: [Razor Crest]}
  p2: {play: ["Raid = support; action: discard opponent.supports"]}
  turn: p2
  steps:
    - p2: use Raid
    - expect: {Razor Crest: in play damage 1}
    - p1: pass
    - p2: use Raid
  expect: {Razor Crest: in discard}

- name: its own side discards it at once
  p1: {play: [Razor Crest, "Scrap = support; action: discard you.supports vehicle"]}
  steps:
    - p1: use Scrap
  expect: {Razor Crest: in discard}

- name: the second attempt discards it
  p1: {hand: ["Zap = event cost 0; play: discard supports"]}
  p2: {play: [F = character, It = 16073 (damage 1)]}
  steps:
    - p1: play Zap
  expect:
    It: in discard

- name: a discard that an opposing card makes you choose is replaced too
  p1: {hand: ["Zap = event cost 0; play: by opponent: discard one of opponent.supports"]}
  p2: {play: [F = character, It = 16073]}
  steps:
    - p1: play Zap
  expect:
    It: in play damage 1
