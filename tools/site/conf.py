"""Sphinx configuration, used by tools/build_site.py."""

from docutils import nodes
from latex2mathml.converter import convert

import casting_lib

project = html_title = "casting_lib"
release = casting_lib.__version__
root_doc = "README"
extensions = ["myst_nb", "sphinx.ext.autodoc", "sphinx.ext.viewcode"]
suppress_warnings = ["toc.not_included"]  # the tables in figures/ are reached by links, not from the sidebar

nb_execution_mode = "off"  # the stored outputs hold no dataset pixels
nb_render_markdown_format = "myst"
myst_enable_extensions = ["dollarmath"]
myst_heading_anchors = 4

default_role = "code"
autodoc_default_options = {"members": True, "member-order": "bysource"}
autodoc_preserve_defaults = True
maximum_signature_line_length = 90

html_theme = "furo"
html_static_path = ["static"]
html_css_files = ["site.css"]
html_copy_source = html_show_copyright = False
html_math_renderer = "mathml"  # MathJax would load from a CDN, and the site must work offline


def visit_math(translator, node):
    translator.body.append(convert(node.astext(), display="block" if isinstance(node, nodes.math_block) else "inline"))
    raise nodes.SkipNode


def setup(app):
    app.add_html_math_renderer("mathml", (visit_math, None), (visit_math, None))
