from casting_lib import recipe_for
from casting_lib.experiments.costs import describe_narrowing


def test_narrowing_is_relative_to_published_size_else_to_paper_profile():
    # 59.44 M published against 6.09 M; YOLOv8s's 11.1 M against 1.17 M
    assert describe_narrowing("weld_table2", {"yolov3": recipe_for("yolov3")}).endswith("networks: yolov3 10.")
    assert describe_narrowing("casting_table3", {"baseline": recipe_for("baseline")}).endswith("): baseline 9.")
