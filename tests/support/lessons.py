def right_answers(lesson):
    return [step.ask[0] if step.ask else "" for step in lesson.steps[:-1]]
