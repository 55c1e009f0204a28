- name: it pays for a detected card, and stays exhausted through the upkeep
  p1: {play: [Plot = 14062], resources: 2}
  p2: {hand: [A = support cost 2 (detected), B = support cost 0]}
  steps:
    - p1: use Plot
    - expect: {A: in play controller p1, p1: {resources: 0}}
    - p2: pass
    - p1: pass
    - p2: done
  expect: {Plot: exhausted, round: 2}

- name: an effect can ready it
  p1: {play: [Plot = 14062 (exhausted), "Aid = support; action: ready you.cards plot"]}
  steps:
    - p1: use Aid
  expect: {Plot: ready}

- name: an opponent's event goes to their discard pile
  p1: {play: [It = 14062]}
  p2: {hand: ["Gift = event cost 0; play: gain 2 resources (detected)"]}
  steps:
    - p1: use It
  expect: {p1: {resources: 2, discard: []}, p2: {discard: [Gift]}}

- name: your own detected card can be played
  p1: {play: [It = 14062], hand: [Hut = support cost 0 (detected), Shed = support cost 0]}
  steps:
    - p1: use It
  expect: {Hut: in play, It: exhausted}
