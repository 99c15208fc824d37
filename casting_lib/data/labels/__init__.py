"""Label files as tools export them: YOLO, COCO, VOC and LabelMe."""
