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
