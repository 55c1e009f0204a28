- name: the third shield pays a resource
  p1: {play: [A = character (shields 2), Yoda's Hut]}
  steps:
    - p1: [use Yoda's Hut, pick A]
  expect:
    A: shields 3
    Yoda's Hut: exhausted
    p1: {resources: 1}

- name: the second does not
  p1: {play: [A = character (shields 1), Yoda's Hut]}
  steps:
    - p1: [use Yoda's Hut, pick A]
  expect:
    A: shields 2
    p1: {resources: 0}

- name: an opposing character already at three shields pays too
  p1: {play: [It = 05107]}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: [use It, pick B]
  expect: {B: shields 3, p1: {resources: 1}}
