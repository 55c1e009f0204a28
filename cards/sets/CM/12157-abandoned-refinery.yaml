- name: old gear cheapens new and draws
  p1: {battlefield: Refinery = 12157, play: [A = character, Old = support], hand: [New = support cost 2], resources: 1}
  steps:
    - p1: use Refinery
  expect: {Old: in discard, New: in play, p1: {hand: 1, resources: 0}}

- name: nothing played, nothing drawn
  p1: {battlefield: Refinery = 12157, play: [A = character, Old = support]}
  steps:
    - p1: use Refinery
  expect: {Old: in discard, p1: {hand: 0}}

- name: a second copy of the unique card discarded can be played
  p1: {battlefield: It = 12157, play: [Old = 17060], hand: [New = 17060], resources: 1}
  steps:
    - p1: use It
  expect: {Old: in discard, New: in play, p1: {resources: 0, hand: 1}}
