- name: a card of the right cost advances it, at full price
  p1: {play: [A = character, Rescue = 13007A (resources 1), "Sale = support; ongoing: any card gets -1 cost"], hand: [B = support cost 1, C = support cost 2], resources: 2}
  p2: {claimed: true}
  steps:
    - p1: use Rescue
    - expect: {B: in play, Rescue: resources 2, p1: {resources: 1}}
    - p1: play C
  expect: {C: in play, p1: {resources: 0}}

- name: the fifth resource frees Han
  p1: {play: [A = character, Rescue = 13007A (resources 4)], hand: [B = support cost 4], resources: 4}
  steps:
    - p1: use Rescue
  expect: {Rescue: character exhausted resources 5 titled Han Solo}
