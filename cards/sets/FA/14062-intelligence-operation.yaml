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
