- name: a die takes one off a yellow card
  p1: {play: [Major = red character, Underworld], pool: ["-"], hand: [Den = yellow support cost 2, Hut = support], resources: 1}
  steps:
    - p1: use Underworld
  expect: {Den: in play, Underworld: exhausted, p1: {pool: [], resources: 0}}

- name: with no die it cannot be used
  p1: {play: [Pawn1 = character, Plot = 21037], hand: [Gun = yellow upgrade cost 1]}
  steps:
    - lacks: [use Plot]

- name: a yellow event is played, and a red card is not offered
  p1: {play: [Pawn1 = character, Plot = 21037], pool: [1R], hand: ["Job = yellow event cost 1; play: draw 1", Gun = red upgrade cost 1]}
  steps:
    - p1: use Plot
  expect: {Plot: exhausted, p1: {pool: 0, discard: [Job], hand: 2}}
