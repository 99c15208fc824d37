<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="image" type="Parameter" version="opset1">
			<data shape="?,1,?,?" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="image">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="network.backbone.stages.0.0.weight" type="Parameter" version="opset1">
			<data shape="16,1,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.0.0.weight">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="network.backbone.stages.0.1.weight" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.0.1.weight">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="network.backbone.stages.0.1.bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.0.1.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="network.backbone.stages.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.0.1.running_mean">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="network.backbone.stages.0.1.running_var" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.0.1.running_var">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="network.backbone.stages.1.0.0.weight" type="Parameter" version="opset1">
			<data shape="32,16,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.0.0.weight">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="network.backbone.stages.1.0.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.0.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="network.backbone.stages.1.0.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.0.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="network.backbone.stages.1.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.0.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="network.backbone.stages.1.0.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.0.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="network.backbone.stages.1.1.bypass.0.weight" type="Parameter" version="opset1">
			<data shape="16,32,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.bypass.0.weight">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="network.backbone.stages.1.1.bypass.1.weight" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.bypass.1.weight">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="network.backbone.stages.1.1.bypass.1.bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.bypass.1.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="network.backbone.stages.1.1.bypass.1.running_mean" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.bypass.1.running_mean">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="network.backbone.stages.1.1.bypass.1.running_var" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.bypass.1.running_var">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="network.backbone.stages.1.1.enter.0.weight" type="Parameter" version="opset1">
			<data shape="16,32,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.enter.0.weight">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="network.backbone.stages.1.1.enter.1.weight" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.enter.1.weight">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="network.backbone.stages.1.1.enter.1.bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.enter.1.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="network.backbone.stages.1.1.enter.1.running_mean" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.enter.1.running_mean">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="network.backbone.stages.1.1.enter.1.running_var" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.enter.1.running_var">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="network.backbone.stages.1.1.chain.0.body.0.0.weight" type="Parameter" version="opset1">
			<data shape="16,16,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.chain.0.body.0.0.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="network.backbone.stages.1.1.chain.0.body.0.1.weight" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.chain.0.body.0.1.weight">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="network.backbone.stages.1.1.chain.0.body.0.1.bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.chain.0.body.0.1.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="network.backbone.stages.1.1.chain.0.body.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.chain.0.body.0.1.running_mean">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="network.backbone.stages.1.1.chain.0.body.0.1.running_var" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.chain.0.body.0.1.running_var">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="network.backbone.stages.1.1.chain.0.body.1.0.weight" type="Parameter" version="opset1">
			<data shape="16,16,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.chain.0.body.1.0.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="network.backbone.stages.1.1.chain.0.body.1.1.weight" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.chain.0.body.1.1.weight">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="network.backbone.stages.1.1.chain.0.body.1.1.bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.chain.0.body.1.1.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="network.backbone.stages.1.1.chain.0.body.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.chain.0.body.1.1.running_mean">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="network.backbone.stages.1.1.chain.0.body.1.1.running_var" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.chain.0.body.1.1.running_var">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="network.backbone.stages.1.1.merge.0.weight" type="Parameter" version="opset1">
			<data shape="32,48,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.merge.0.weight">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="network.backbone.stages.1.1.merge.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.merge.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="network.backbone.stages.1.1.merge.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.merge.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="network.backbone.stages.1.1.merge.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.merge.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="network.backbone.stages.1.1.merge.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.1.1.merge.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="network.backbone.stages.2.0.0.weight" type="Parameter" version="opset1">
			<data shape="64,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.0.0.weight">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="network.backbone.stages.2.0.1.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.0.1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="network.backbone.stages.2.0.1.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.0.1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="network.backbone.stages.2.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.0.1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="network.backbone.stages.2.0.1.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.0.1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="network.backbone.stages.2.1.bypass.0.weight" type="Parameter" version="opset1">
			<data shape="32,64,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.bypass.0.weight">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="network.backbone.stages.2.1.bypass.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.bypass.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="network.backbone.stages.2.1.bypass.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.bypass.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="network.backbone.stages.2.1.bypass.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.bypass.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="network.backbone.stages.2.1.bypass.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.bypass.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="network.backbone.stages.2.1.enter.0.weight" type="Parameter" version="opset1">
			<data shape="32,64,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.enter.0.weight">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="network.backbone.stages.2.1.enter.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.enter.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="network.backbone.stages.2.1.enter.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.enter.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="network.backbone.stages.2.1.enter.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.enter.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="network.backbone.stages.2.1.enter.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.enter.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="network.backbone.stages.2.1.chain.0.body.0.0.weight" type="Parameter" version="opset1">
			<data shape="32,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.0.body.0.0.weight">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="network.backbone.stages.2.1.chain.0.body.0.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.0.body.0.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="network.backbone.stages.2.1.chain.0.body.0.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.0.body.0.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="network.backbone.stages.2.1.chain.0.body.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.0.body.0.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="network.backbone.stages.2.1.chain.0.body.0.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.0.body.0.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="network.backbone.stages.2.1.chain.0.body.1.0.weight" type="Parameter" version="opset1">
			<data shape="32,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.0.body.1.0.weight">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="network.backbone.stages.2.1.chain.0.body.1.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.0.body.1.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="network.backbone.stages.2.1.chain.0.body.1.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.0.body.1.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="network.backbone.stages.2.1.chain.0.body.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.0.body.1.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="network.backbone.stages.2.1.chain.0.body.1.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.0.body.1.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="network.backbone.stages.2.1.chain.1.body.0.0.weight" type="Parameter" version="opset1">
			<data shape="32,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.1.body.0.0.weight">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="network.backbone.stages.2.1.chain.1.body.0.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.1.body.0.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="network.backbone.stages.2.1.chain.1.body.0.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.1.body.0.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="network.backbone.stages.2.1.chain.1.body.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.1.body.0.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="network.backbone.stages.2.1.chain.1.body.0.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.1.body.0.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="network.backbone.stages.2.1.chain.1.body.1.0.weight" type="Parameter" version="opset1">
			<data shape="32,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.1.body.1.0.weight">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="network.backbone.stages.2.1.chain.1.body.1.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.1.body.1.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="network.backbone.stages.2.1.chain.1.body.1.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.1.body.1.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="network.backbone.stages.2.1.chain.1.body.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.1.body.1.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="network.backbone.stages.2.1.chain.1.body.1.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.chain.1.body.1.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="network.backbone.stages.2.1.merge.0.weight" type="Parameter" version="opset1">
			<data shape="64,128,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.merge.0.weight">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="network.backbone.stages.2.1.merge.1.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.merge.1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="network.backbone.stages.2.1.merge.1.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.merge.1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="network.backbone.stages.2.1.merge.1.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.merge.1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="network.backbone.stages.2.1.merge.1.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.2.1.merge.1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="network.backbone.stages.3.0.0.weight" type="Parameter" version="opset1">
			<data shape="96,64,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.0.0.weight">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="network.backbone.stages.3.0.1.weight" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.0.1.weight">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="network.backbone.stages.3.0.1.bias" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.0.1.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="network.backbone.stages.3.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.0.1.running_mean">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="network.backbone.stages.3.0.1.running_var" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.0.1.running_var">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="network.backbone.stages.3.1.bypass.0.weight" type="Parameter" version="opset1">
			<data shape="48,96,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.bypass.0.weight">
					<dim>48</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="network.backbone.stages.3.1.bypass.1.weight" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.bypass.1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="network.backbone.stages.3.1.bypass.1.bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.bypass.1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="network.backbone.stages.3.1.bypass.1.running_mean" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.bypass.1.running_mean">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="network.backbone.stages.3.1.bypass.1.running_var" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.bypass.1.running_var">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="network.backbone.stages.3.1.enter.0.weight" type="Parameter" version="opset1">
			<data shape="48,96,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.enter.0.weight">
					<dim>48</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="network.backbone.stages.3.1.enter.1.weight" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.enter.1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="network.backbone.stages.3.1.enter.1.bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.enter.1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="network.backbone.stages.3.1.enter.1.running_mean" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.enter.1.running_mean">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="network.backbone.stages.3.1.enter.1.running_var" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.enter.1.running_var">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="network.backbone.stages.3.1.chain.0.body.0.0.weight" type="Parameter" version="opset1">
			<data shape="48,48,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.0.body.0.0.weight">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="network.backbone.stages.3.1.chain.0.body.0.1.weight" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.0.body.0.1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="network.backbone.stages.3.1.chain.0.body.0.1.bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.0.body.0.1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="network.backbone.stages.3.1.chain.0.body.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.0.body.0.1.running_mean">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="network.backbone.stages.3.1.chain.0.body.0.1.running_var" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.0.body.0.1.running_var">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="network.backbone.stages.3.1.chain.0.body.1.0.weight" type="Parameter" version="opset1">
			<data shape="48,48,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.0.body.1.0.weight">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="network.backbone.stages.3.1.chain.0.body.1.1.weight" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.0.body.1.1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="network.backbone.stages.3.1.chain.0.body.1.1.bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.0.body.1.1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="network.backbone.stages.3.1.chain.0.body.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.0.body.1.1.running_mean">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="network.backbone.stages.3.1.chain.0.body.1.1.running_var" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.0.body.1.1.running_var">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="network.backbone.stages.3.1.chain.1.body.0.0.weight" type="Parameter" version="opset1">
			<data shape="48,48,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.1.body.0.0.weight">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="network.backbone.stages.3.1.chain.1.body.0.1.weight" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.1.body.0.1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="network.backbone.stages.3.1.chain.1.body.0.1.bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.1.body.0.1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="network.backbone.stages.3.1.chain.1.body.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.1.body.0.1.running_mean">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="network.backbone.stages.3.1.chain.1.body.0.1.running_var" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.1.body.0.1.running_var">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="network.backbone.stages.3.1.chain.1.body.1.0.weight" type="Parameter" version="opset1">
			<data shape="48,48,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.1.body.1.0.weight">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="network.backbone.stages.3.1.chain.1.body.1.1.weight" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.1.body.1.1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="network.backbone.stages.3.1.chain.1.body.1.1.bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.1.body.1.1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="network.backbone.stages.3.1.chain.1.body.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.1.body.1.1.running_mean">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="network.backbone.stages.3.1.chain.1.body.1.1.running_var" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.chain.1.body.1.1.running_var">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="network.backbone.stages.3.1.merge.0.weight" type="Parameter" version="opset1">
			<data shape="96,192,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.merge.0.weight">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="network.backbone.stages.3.1.merge.1.weight" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.merge.1.weight">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="network.backbone.stages.3.1.merge.1.bias" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.merge.1.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="network.backbone.stages.3.1.merge.1.running_mean" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.merge.1.running_mean">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="network.backbone.stages.3.1.merge.1.running_var" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.3.1.merge.1.running_var">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="network.backbone.stages.4.0.0.weight" type="Parameter" version="opset1">
			<data shape="128,96,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.0.0.weight">
					<dim>128</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="network.backbone.stages.4.0.1.weight" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.0.1.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="network.backbone.stages.4.0.1.bias" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.0.1.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="network.backbone.stages.4.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.0.1.running_mean">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="network.backbone.stages.4.0.1.running_var" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.0.1.running_var">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="network.backbone.stages.4.1.bypass.0.weight" type="Parameter" version="opset1">
			<data shape="64,128,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.bypass.0.weight">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="network.backbone.stages.4.1.bypass.1.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.bypass.1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="network.backbone.stages.4.1.bypass.1.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.bypass.1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="network.backbone.stages.4.1.bypass.1.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.bypass.1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="network.backbone.stages.4.1.bypass.1.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.bypass.1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="network.backbone.stages.4.1.enter.0.weight" type="Parameter" version="opset1">
			<data shape="64,128,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.enter.0.weight">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="network.backbone.stages.4.1.enter.1.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.enter.1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="network.backbone.stages.4.1.enter.1.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.enter.1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="network.backbone.stages.4.1.enter.1.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.enter.1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="network.backbone.stages.4.1.enter.1.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.enter.1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="network.backbone.stages.4.1.chain.0.body.0.0.weight" type="Parameter" version="opset1">
			<data shape="64,64,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.chain.0.body.0.0.weight">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="network.backbone.stages.4.1.chain.0.body.0.1.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.chain.0.body.0.1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="network.backbone.stages.4.1.chain.0.body.0.1.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.chain.0.body.0.1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="network.backbone.stages.4.1.chain.0.body.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.chain.0.body.0.1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="network.backbone.stages.4.1.chain.0.body.0.1.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.chain.0.body.0.1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="network.backbone.stages.4.1.chain.0.body.1.0.weight" type="Parameter" version="opset1">
			<data shape="64,64,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.chain.0.body.1.0.weight">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="network.backbone.stages.4.1.chain.0.body.1.1.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.chain.0.body.1.1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="network.backbone.stages.4.1.chain.0.body.1.1.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.chain.0.body.1.1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="network.backbone.stages.4.1.chain.0.body.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.chain.0.body.1.1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="network.backbone.stages.4.1.chain.0.body.1.1.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.chain.0.body.1.1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="network.backbone.stages.4.1.merge.0.weight" type="Parameter" version="opset1">
			<data shape="128,192,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.merge.0.weight">
					<dim>128</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="network.backbone.stages.4.1.merge.1.weight" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.merge.1.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="network.backbone.stages.4.1.merge.1.bias" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.merge.1.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="network.backbone.stages.4.1.merge.1.running_mean" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.merge.1.running_mean">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="network.backbone.stages.4.1.merge.1.running_var" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.1.merge.1.running_var">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="network.backbone.stages.4.2.enter.0.weight" type="Parameter" version="opset1">
			<data shape="64,128,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.2.enter.0.weight">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="network.backbone.stages.4.2.enter.1.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.2.enter.1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="network.backbone.stages.4.2.enter.1.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.2.enter.1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="network.backbone.stages.4.2.enter.1.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.2.enter.1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="network.backbone.stages.4.2.enter.1.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.2.enter.1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="network.backbone.stages.4.2.merge.0.weight" type="Parameter" version="opset1">
			<data shape="128,256,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.2.merge.0.weight">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="network.backbone.stages.4.2.merge.1.weight" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.2.merge.1.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="network.backbone.stages.4.2.merge.1.bias" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.2.merge.1.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="network.backbone.stages.4.2.merge.1.running_mean" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.2.merge.1.running_mean">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="network.backbone.stages.4.2.merge.1.running_var" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.backbone.stages.4.2.merge.1.running_var">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="network.neck.down4.bypass.0.weight" type="Parameter" version="opset1">
			<data shape="48,224,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.bypass.0.weight">
					<dim>48</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="network.neck.down4.bypass.1.weight" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.bypass.1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="network.neck.down4.bypass.1.bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.bypass.1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="network.neck.down4.bypass.1.running_mean" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.bypass.1.running_mean">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="network.neck.down4.bypass.1.running_var" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.bypass.1.running_var">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="network.neck.down4.enter.0.weight" type="Parameter" version="opset1">
			<data shape="48,224,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.enter.0.weight">
					<dim>48</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="network.neck.down4.enter.1.weight" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.enter.1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="network.neck.down4.enter.1.bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.enter.1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="network.neck.down4.enter.1.running_mean" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.enter.1.running_mean">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="network.neck.down4.enter.1.running_var" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.enter.1.running_var">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="network.neck.down4.chain.0.body.0.0.weight" type="Parameter" version="opset1">
			<data shape="48,48,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.chain.0.body.0.0.weight">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="network.neck.down4.chain.0.body.0.1.weight" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.chain.0.body.0.1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="network.neck.down4.chain.0.body.0.1.bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.chain.0.body.0.1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="network.neck.down4.chain.0.body.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.chain.0.body.0.1.running_mean">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="network.neck.down4.chain.0.body.0.1.running_var" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.chain.0.body.0.1.running_var">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="network.neck.down4.chain.0.body.1.0.weight" type="Parameter" version="opset1">
			<data shape="48,48,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.chain.0.body.1.0.weight">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="network.neck.down4.chain.0.body.1.1.weight" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.chain.0.body.1.1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="network.neck.down4.chain.0.body.1.1.bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.chain.0.body.1.1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="network.neck.down4.chain.0.body.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.chain.0.body.1.1.running_mean">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="network.neck.down4.chain.0.body.1.1.running_var" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.chain.0.body.1.1.running_var">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="network.neck.down4.merge.0.weight" type="Parameter" version="opset1">
			<data shape="96,144,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.merge.0.weight">
					<dim>96</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="network.neck.down4.merge.1.weight" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.merge.1.weight">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="network.neck.down4.merge.1.bias" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.merge.1.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="network.neck.down4.merge.1.running_mean" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.merge.1.running_mean">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="network.neck.down4.merge.1.running_var" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down4.merge.1.running_var">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="network.neck.down3.bypass.0.weight" type="Parameter" version="opset1">
			<data shape="32,160,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.bypass.0.weight">
					<dim>32</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="network.neck.down3.bypass.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.bypass.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="network.neck.down3.bypass.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.bypass.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="network.neck.down3.bypass.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.bypass.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="network.neck.down3.bypass.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.bypass.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="network.neck.down3.enter.0.weight" type="Parameter" version="opset1">
			<data shape="32,160,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.enter.0.weight">
					<dim>32</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="network.neck.down3.enter.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.enter.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="network.neck.down3.enter.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.enter.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="network.neck.down3.enter.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.enter.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="network.neck.down3.enter.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.enter.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="network.neck.down3.chain.0.body.0.0.weight" type="Parameter" version="opset1">
			<data shape="32,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.chain.0.body.0.0.weight">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="network.neck.down3.chain.0.body.0.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.chain.0.body.0.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="network.neck.down3.chain.0.body.0.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.chain.0.body.0.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="network.neck.down3.chain.0.body.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.chain.0.body.0.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="network.neck.down3.chain.0.body.0.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.chain.0.body.0.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="network.neck.down3.chain.0.body.1.0.weight" type="Parameter" version="opset1">
			<data shape="32,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.chain.0.body.1.0.weight">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="network.neck.down3.chain.0.body.1.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.chain.0.body.1.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="network.neck.down3.chain.0.body.1.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.chain.0.body.1.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="network.neck.down3.chain.0.body.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.chain.0.body.1.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="network.neck.down3.chain.0.body.1.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.chain.0.body.1.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="network.neck.down3.merge.0.weight" type="Parameter" version="opset1">
			<data shape="64,96,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.merge.0.weight">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="network.neck.down3.merge.1.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.merge.1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="network.neck.down3.merge.1.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.merge.1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="network.neck.down3.merge.1.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.merge.1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="network.neck.down3.merge.1.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.down3.merge.1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="network.neck.shrink3.0.weight" type="Parameter" version="opset1">
			<data shape="64,64,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.shrink3.0.weight">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="network.neck.shrink3.1.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.shrink3.1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="network.neck.shrink3.1.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.shrink3.1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="network.neck.shrink3.1.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.shrink3.1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="network.neck.shrink3.1.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.shrink3.1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="network.neck.up4.bypass.0.weight" type="Parameter" version="opset1">
			<data shape="48,160,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.bypass.0.weight">
					<dim>48</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="network.neck.up4.bypass.1.weight" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.bypass.1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="network.neck.up4.bypass.1.bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.bypass.1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="network.neck.up4.bypass.1.running_mean" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.bypass.1.running_mean">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="network.neck.up4.bypass.1.running_var" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.bypass.1.running_var">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="network.neck.up4.enter.0.weight" type="Parameter" version="opset1">
			<data shape="48,160,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.enter.0.weight">
					<dim>48</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="network.neck.up4.enter.1.weight" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.enter.1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="network.neck.up4.enter.1.bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.enter.1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="network.neck.up4.enter.1.running_mean" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.enter.1.running_mean">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="network.neck.up4.enter.1.running_var" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.enter.1.running_var">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="network.neck.up4.chain.0.body.0.0.weight" type="Parameter" version="opset1">
			<data shape="48,48,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.chain.0.body.0.0.weight">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="network.neck.up4.chain.0.body.0.1.weight" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.chain.0.body.0.1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="network.neck.up4.chain.0.body.0.1.bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.chain.0.body.0.1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="network.neck.up4.chain.0.body.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.chain.0.body.0.1.running_mean">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="network.neck.up4.chain.0.body.0.1.running_var" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.chain.0.body.0.1.running_var">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="network.neck.up4.chain.0.body.1.0.weight" type="Parameter" version="opset1">
			<data shape="48,48,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.chain.0.body.1.0.weight">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="network.neck.up4.chain.0.body.1.1.weight" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.chain.0.body.1.1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="network.neck.up4.chain.0.body.1.1.bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.chain.0.body.1.1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="network.neck.up4.chain.0.body.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.chain.0.body.1.1.running_mean">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="network.neck.up4.chain.0.body.1.1.running_var" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.chain.0.body.1.1.running_var">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="network.neck.up4.merge.0.weight" type="Parameter" version="opset1">
			<data shape="96,144,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.merge.0.weight">
					<dim>96</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="network.neck.up4.merge.1.weight" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.merge.1.weight">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="network.neck.up4.merge.1.bias" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.merge.1.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="network.neck.up4.merge.1.running_mean" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.merge.1.running_mean">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="network.neck.up4.merge.1.running_var" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up4.merge.1.running_var">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="network.neck.shrink4.0.weight" type="Parameter" version="opset1">
			<data shape="96,96,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.shrink4.0.weight">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="network.neck.shrink4.1.weight" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.shrink4.1.weight">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="network.neck.shrink4.1.bias" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.shrink4.1.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="network.neck.shrink4.1.running_mean" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.shrink4.1.running_mean">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="network.neck.shrink4.1.running_var" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.shrink4.1.running_var">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="network.neck.up5.bypass.0.weight" type="Parameter" version="opset1">
			<data shape="64,224,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.bypass.0.weight">
					<dim>64</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="network.neck.up5.bypass.1.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.bypass.1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="network.neck.up5.bypass.1.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.bypass.1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="network.neck.up5.bypass.1.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.bypass.1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="network.neck.up5.bypass.1.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.bypass.1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="network.neck.up5.enter.0.weight" type="Parameter" version="opset1">
			<data shape="64,224,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.enter.0.weight">
					<dim>64</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="network.neck.up5.enter.1.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.enter.1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="network.neck.up5.enter.1.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.enter.1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="network.neck.up5.enter.1.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.enter.1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="network.neck.up5.enter.1.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.enter.1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="network.neck.up5.chain.0.body.0.0.weight" type="Parameter" version="opset1">
			<data shape="64,64,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.chain.0.body.0.0.weight">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="network.neck.up5.chain.0.body.0.1.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.chain.0.body.0.1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="network.neck.up5.chain.0.body.0.1.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.chain.0.body.0.1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="network.neck.up5.chain.0.body.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.chain.0.body.0.1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="network.neck.up5.chain.0.body.0.1.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.chain.0.body.0.1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="network.neck.up5.chain.0.body.1.0.weight" type="Parameter" version="opset1">
			<data shape="64,64,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.chain.0.body.1.0.weight">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="network.neck.up5.chain.0.body.1.1.weight" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.chain.0.body.1.1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="network.neck.up5.chain.0.body.1.1.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.chain.0.body.1.1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="network.neck.up5.chain.0.body.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.chain.0.body.1.1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="network.neck.up5.chain.0.body.1.1.running_var" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.chain.0.body.1.1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="network.neck.up5.merge.0.weight" type="Parameter" version="opset1">
			<data shape="128,192,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.merge.0.weight">
					<dim>128</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="network.neck.up5.merge.1.weight" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.merge.1.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="network.neck.up5.merge.1.bias" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.merge.1.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="network.neck.up5.merge.1.running_mean" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.merge.1.running_mean">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="network.neck.up5.merge.1.running_var" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.neck.up5.merge.1.running_var">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="network.head.box.0.0.0.weight" type="Parameter" version="opset1">
			<data shape="32,64,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.0.0.0.weight">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="network.head.box.0.0.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.0.0.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="network.head.box.0.0.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.0.0.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="network.head.box.0.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.0.0.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="network.head.box.0.0.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.0.0.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="network.head.box.0.1.0.weight" type="Parameter" version="opset1">
			<data shape="32,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.0.1.0.weight">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="network.head.box.0.1.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.0.1.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="network.head.box.0.1.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.0.1.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="network.head.box.0.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.0.1.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="network.head.box.0.1.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.0.1.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="network.head.box.0.2.weight" type="Parameter" version="opset1">
			<data shape="64,32,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.0.2.weight">
					<dim>64</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="network.head.box.0.2.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.0.2.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="network.head.box.1.0.0.weight" type="Parameter" version="opset1">
			<data shape="32,96,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.1.0.0.weight">
					<dim>32</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="network.head.box.1.0.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.1.0.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="network.head.box.1.0.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.1.0.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="network.head.box.1.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.1.0.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="network.head.box.1.0.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.1.0.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="network.head.box.1.1.0.weight" type="Parameter" version="opset1">
			<data shape="32,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.1.1.0.weight">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="network.head.box.1.1.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.1.1.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="network.head.box.1.1.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.1.1.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="network.head.box.1.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.1.1.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="network.head.box.1.1.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.1.1.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="network.head.box.1.2.weight" type="Parameter" version="opset1">
			<data shape="64,32,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.1.2.weight">
					<dim>64</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="network.head.box.1.2.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.1.2.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="network.head.box.2.0.0.weight" type="Parameter" version="opset1">
			<data shape="32,128,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.2.0.0.weight">
					<dim>32</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="network.head.box.2.0.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.2.0.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="network.head.box.2.0.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.2.0.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="network.head.box.2.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.2.0.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="network.head.box.2.0.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.2.0.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="network.head.box.2.1.0.weight" type="Parameter" version="opset1">
			<data shape="32,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.2.1.0.weight">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="network.head.box.2.1.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.2.1.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="network.head.box.2.1.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.2.1.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="network.head.box.2.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.2.1.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="network.head.box.2.1.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.2.1.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="network.head.box.2.2.weight" type="Parameter" version="opset1">
			<data shape="64,32,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.2.2.weight">
					<dim>64</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="network.head.box.2.2.bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.box.2.2.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="network.head.classify.0.0.0.weight" type="Parameter" version="opset1">
			<data shape="32,64,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.0.0.0.weight">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="network.head.classify.0.0.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.0.0.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="network.head.classify.0.0.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.0.0.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="network.head.classify.0.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.0.0.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="network.head.classify.0.0.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.0.0.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="network.head.classify.0.1.0.weight" type="Parameter" version="opset1">
			<data shape="32,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.0.1.0.weight">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="network.head.classify.0.1.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.0.1.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="network.head.classify.0.1.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.0.1.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="network.head.classify.0.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.0.1.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="network.head.classify.0.1.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.0.1.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="network.head.classify.0.2.weight" type="Parameter" version="opset1">
			<data shape="1,32,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.0.2.weight">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="network.head.classify.0.2.bias" type="Parameter" version="opset1">
			<data shape="1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.0.2.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="network.head.classify.1.0.0.weight" type="Parameter" version="opset1">
			<data shape="32,96,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.1.0.0.weight">
					<dim>32</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="network.head.classify.1.0.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.1.0.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="network.head.classify.1.0.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.1.0.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="network.head.classify.1.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.1.0.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="network.head.classify.1.0.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.1.0.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="network.head.classify.1.1.0.weight" type="Parameter" version="opset1">
			<data shape="32,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.1.1.0.weight">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="network.head.classify.1.1.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.1.1.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="network.head.classify.1.1.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.1.1.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="network.head.classify.1.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.1.1.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="network.head.classify.1.1.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.1.1.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="network.head.classify.1.2.weight" type="Parameter" version="opset1">
			<data shape="1,32,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.1.2.weight">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="network.head.classify.1.2.bias" type="Parameter" version="opset1">
			<data shape="1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.1.2.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="network.head.classify.2.0.0.weight" type="Parameter" version="opset1">
			<data shape="32,128,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.2.0.0.weight">
					<dim>32</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="network.head.classify.2.0.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.2.0.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="network.head.classify.2.0.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.2.0.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="network.head.classify.2.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.2.0.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="network.head.classify.2.0.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.2.0.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="network.head.classify.2.1.0.weight" type="Parameter" version="opset1">
			<data shape="32,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.2.1.0.weight">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="network.head.classify.2.1.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.2.1.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="network.head.classify.2.1.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.2.1.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="network.head.classify.2.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.2.1.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="network.head.classify.2.1.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.2.1.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="network.head.classify.2.2.weight" type="Parameter" version="opset1">
			<data shape="1,32,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.2.2.weight">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="network.head.classify.2.2.bias" type="Parameter" version="opset1">
			<data shape="1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="network.head.classify.2.2.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_10_output_0" />
			</output>
		</layer>
		<layer id="339" name="Constant_180" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_433">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="/Unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_6_output_0" />
			</output>
		</layer>
		<layer id="342" name="/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="344" name="Constant_346" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="345" name="/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="346" name="/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_4_output_0" />
			</output>
		</layer>
		<layer id="347" name="/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Sub_output_0" />
			</output>
		</layer>
		<layer id="348" name="/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="32" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_5_output_0" />
			</output>
		</layer>
		<layer id="349" name="/Mod" type="FloorMod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mod_output_0" />
			</output>
		</layer>
		<layer id="350" name="/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Sub_1_output_0" />
			</output>
		</layer>
		<layer id="351" name="Constant_182" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_435">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="Constant_184" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_437">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="/Unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_9_output_0" />
			</output>
		</layer>
		<layer id="356" name="/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="40" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="358" name="Constant_342" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="359" name="/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_output_0" />
			</output>
		</layer>
		<layer id="360" name="/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_7_output_0" />
			</output>
		</layer>
		<layer id="361" name="/Sub_2" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Sub_2_output_0" />
			</output>
		</layer>
		<layer id="362" name="/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="32" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_8_output_0" />
			</output>
		</layer>
		<layer id="363" name="/Mod_1" type="FloorMod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mod_1_output_0" />
			</output>
		</layer>
		<layer id="364" name="/Sub_3" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Sub_3_output_0" />
			</output>
		</layer>
		<layer id="365" name="Constant_186" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_439">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="/Unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="/Cast" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Constant_390" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="370" name="/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="48" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_12_output_0" />
			</output>
		</layer>
		<layer id="371" name="/Constant_13" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="40" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_13_output_0" />
			</output>
		</layer>
		<layer id="372" name="/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_output_0" />
			</output>
		</layer>
		<layer id="373" name="Constant_171" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_424">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Constant_173" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_426">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="Constant_175" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_428">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="Constant_177" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_430">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="/Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="Constant_382" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="385" name="/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="/Sub_4" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Sub_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="/ConstantOfShape" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/ConstantOfShape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_2_output_0">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="/Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="56" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_14_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_output_0">
					<dim>4</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="/Constant_16" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="/Constant_17" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_17_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="/Constant_18" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_18_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="/Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_15_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/Slice_output_0">
					<dim>4</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="Constant_402" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="88" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Transpose_output_0">
					<dim>2</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="/Constant_19" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_19_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_1_output_0">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="/Cast_1" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_1_output_0">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Constant_410" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="402" name="Split_411" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="I64">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Constant_409" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="404" name="/Pad" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64">
					<dim>4</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="/Pad_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="/network/backbone/stages.0/stages.0.0/Conv" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.0/stages.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="/network/backbone/stages.0/stages.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.0/stages.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="/network/backbone/stages.0/stages.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.0/stages.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="/network/backbone/stages.0/stages.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.0/stages.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="/network/backbone/stages.1/stages.1.0/stages.1.0.0/Conv" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.1/stages.1.0/stages.1.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="/network/backbone/stages.1/stages.1.0/stages.1.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.1/stages.1.0/stages.1.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="/network/backbone/stages.1/stages.1.0/stages.1.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.1/stages.1.0/stages.1.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="/network/backbone/stages.1/stages.1.0/stages.1.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.1/stages.1.0/stages.1.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="/network/backbone/stages.1/stages.1.1/bypass/bypass.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.1/stages.1.1/bypass/bypass.0/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="/network/backbone/stages.1/stages.1.1/bypass/bypass.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.1/stages.1.1/bypass/bypass.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="/network/backbone/stages.1/stages.1.1/bypass/bypass.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.1/stages.1.1/bypass/bypass.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="/network/backbone/stages.1/stages.1.1/bypass/bypass.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.1/stages.1.1/bypass/bypass.2/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="/network/backbone/stages.1/stages.1.1/enter/enter.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.1/stages.1.1/enter/enter.0/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="/network/backbone/stages.1/stages.1.1/enter/enter.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.1/stages.1.1/enter/enter.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="/network/backbone/stages.1/stages.1.1/enter/enter.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.1/stages.1.1/enter/enter.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="/network/backbone/stages.1/stages.1.1/enter/enter.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.1/stages.1.1/enter/enter.2/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="/network/backbone/stages.1/stages.1.1/chain.0/body/body.0/body.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.1/stages.1.1/chain.0/body/body.0/body.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="/network/backbone/stages.1/stages.1.1/chain.0/body/body.0/body.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.1/stages.1.1/chain.0/body/body.0/body.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="/network/backbone/stages.1/stages.1.1/chain.0/body/body.0/body.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.1/stages.1.1/chain.0/body/body.0/body.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="/network/backbone/stages.1/stages.1.1/chain.0/body/body.0/body.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.1/stages.1.1/chain.0/body/body.0/body.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="/network/backbone/stages.1/stages.1.1/chain.0/body/body.1/body.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.1/stages.1.1/chain.0/body/body.1/body.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="/network/backbone/stages.1/stages.1.1/chain.0/body/body.1/body.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.1/stages.1.1/chain.0/body/body.1/body.1.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="/network/backbone/stages.1/stages.1.1/chain.0/body/body.1/body.1.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.1/stages.1.1/chain.0/body/body.1/body.1.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="/network/backbone/stages.1/stages.1.1/chain.0/body/body.1/body.1.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.1/stages.1.1/chain.0/body/body.1/body.1.2/Mul_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="/network/backbone/stages.1/stages.1.1/chain.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.1/stages.1.1/chain.0/Add_output_0">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="/network/backbone/stages.1/stages.1.1/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/network/backbone/stages.1/stages.1.1/Concat_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="/network/backbone/stages.1/stages.1.1/merge/merge.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.1/stages.1.1/merge/merge.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="/network/backbone/stages.1/stages.1.1/merge/merge.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.1/stages.1.1/merge/merge.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="/network/backbone/stages.1/stages.1.1/merge/merge.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.1/stages.1.1/merge/merge.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="/network/backbone/stages.1/stages.1.1/merge/merge.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.1/stages.1.1/merge/merge.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="/network/backbone/stages.2/stages.2.0/stages.2.0.0/Conv" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.0/stages.2.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="/network/backbone/stages.2/stages.2.0/stages.2.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.2/stages.2.0/stages.2.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="/network/backbone/stages.2/stages.2.0/stages.2.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.2/stages.2.0/stages.2.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="/network/backbone/stages.2/stages.2.0/stages.2.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.0/stages.2.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="/network/backbone/stages.2/stages.2.1/bypass/bypass.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.1/bypass/bypass.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="/network/backbone/stages.2/stages.2.1/bypass/bypass.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.2/stages.2.1/bypass/bypass.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="/network/backbone/stages.2/stages.2.1/bypass/bypass.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.2/stages.2.1/bypass/bypass.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="/network/backbone/stages.2/stages.2.1/bypass/bypass.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.1/bypass/bypass.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="/network/backbone/stages.2/stages.2.1/enter/enter.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.1/enter/enter.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="/network/backbone/stages.2/stages.2.1/enter/enter.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.2/stages.2.1/enter/enter.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="/network/backbone/stages.2/stages.2.1/enter/enter.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.2/stages.2.1/enter/enter.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="/network/backbone/stages.2/stages.2.1/enter/enter.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.1/enter/enter.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="/network/backbone/stages.2/stages.2.1/chain.0/body/body.0/body.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.0/body/body.0/body.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="/network/backbone/stages.2/stages.2.1/chain.0/body/body.0/body.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.0/body/body.0/body.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="/network/backbone/stages.2/stages.2.1/chain.0/body/body.0/body.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.0/body/body.0/body.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="/network/backbone/stages.2/stages.2.1/chain.0/body/body.0/body.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.0/body/body.0/body.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="/network/backbone/stages.2/stages.2.1/chain.0/body/body.1/body.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.0/body/body.1/body.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="/network/backbone/stages.2/stages.2.1/chain.0/body/body.1/body.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.0/body/body.1/body.1.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="/network/backbone/stages.2/stages.2.1/chain.0/body/body.1/body.1.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.0/body/body.1/body.1.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="/network/backbone/stages.2/stages.2.1/chain.0/body/body.1/body.1.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.0/body/body.1/body.1.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="/network/backbone/stages.2/stages.2.1/chain.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.0/Add_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="/network/backbone/stages.2/stages.2.1/chain.1/body/body.0/body.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.1/body/body.0/body.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="/network/backbone/stages.2/stages.2.1/chain.1/body/body.0/body.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.1/body/body.0/body.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="/network/backbone/stages.2/stages.2.1/chain.1/body/body.0/body.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.1/body/body.0/body.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="/network/backbone/stages.2/stages.2.1/chain.1/body/body.0/body.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.1/body/body.0/body.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="/network/backbone/stages.2/stages.2.1/chain.1/body/body.1/body.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.1/body/body.1/body.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="/network/backbone/stages.2/stages.2.1/chain.1/body/body.1/body.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.1/body/body.1/body.1.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="/network/backbone/stages.2/stages.2.1/chain.1/body/body.1/body.1.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.1/body/body.1/body.1.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="/network/backbone/stages.2/stages.2.1/chain.1/body/body.1/body.1.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.1/body/body.1/body.1.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="/network/backbone/stages.2/stages.2.1/chain.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.1/chain.1/Add_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="/network/backbone/stages.2/stages.2.1/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="/network/backbone/stages.2/stages.2.1/Concat_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="/network/backbone/stages.2/stages.2.1/merge/merge.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.1/merge/merge.0/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="/network/backbone/stages.2/stages.2.1/merge/merge.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.2/stages.2.1/merge/merge.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="/network/backbone/stages.2/stages.2.1/merge/merge.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.2/stages.2.1/merge/merge.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="/network/backbone/stages.2/stages.2.1/merge/merge.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.2/stages.2.1/merge/merge.2/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="/network/backbone/stages.3/stages.3.0/stages.3.0.0/Conv" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.0/stages.3.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="/network/backbone/stages.3/stages.3.0/stages.3.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.3/stages.3.0/stages.3.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="/network/backbone/stages.3/stages.3.0/stages.3.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.3/stages.3.0/stages.3.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="/network/backbone/stages.3/stages.3.0/stages.3.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.0/stages.3.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="/network/backbone/stages.3/stages.3.1/bypass/bypass.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.1/bypass/bypass.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="/network/backbone/stages.3/stages.3.1/bypass/bypass.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.3/stages.3.1/bypass/bypass.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="/network/backbone/stages.3/stages.3.1/bypass/bypass.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.3/stages.3.1/bypass/bypass.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="/network/backbone/stages.3/stages.3.1/bypass/bypass.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.1/bypass/bypass.2/Mul_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="/network/backbone/stages.3/stages.3.1/enter/enter.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.1/enter/enter.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="/network/backbone/stages.3/stages.3.1/enter/enter.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.3/stages.3.1/enter/enter.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="/network/backbone/stages.3/stages.3.1/enter/enter.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.3/stages.3.1/enter/enter.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="/network/backbone/stages.3/stages.3.1/enter/enter.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.1/enter/enter.2/Mul_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="/network/backbone/stages.3/stages.3.1/chain.0/body/body.0/body.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.0/body/body.0/body.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="/network/backbone/stages.3/stages.3.1/chain.0/body/body.0/body.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.0/body/body.0/body.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="/network/backbone/stages.3/stages.3.1/chain.0/body/body.0/body.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.0/body/body.0/body.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="/network/backbone/stages.3/stages.3.1/chain.0/body/body.0/body.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.0/body/body.0/body.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="/network/backbone/stages.3/stages.3.1/chain.0/body/body.1/body.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.0/body/body.1/body.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="/network/backbone/stages.3/stages.3.1/chain.0/body/body.1/body.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.0/body/body.1/body.1.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="/network/backbone/stages.3/stages.3.1/chain.0/body/body.1/body.1.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.0/body/body.1/body.1.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="/network/backbone/stages.3/stages.3.1/chain.0/body/body.1/body.1.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.0/body/body.1/body.1.2/Mul_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="/network/backbone/stages.3/stages.3.1/chain.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.0/Add_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="/network/backbone/stages.3/stages.3.1/chain.1/body/body.0/body.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.1/body/body.0/body.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="/network/backbone/stages.3/stages.3.1/chain.1/body/body.0/body.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.1/body/body.0/body.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="/network/backbone/stages.3/stages.3.1/chain.1/body/body.0/body.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.1/body/body.0/body.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="/network/backbone/stages.3/stages.3.1/chain.1/body/body.0/body.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.1/body/body.0/body.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="/network/backbone/stages.3/stages.3.1/chain.1/body/body.1/body.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.1/body/body.1/body.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="/network/backbone/stages.3/stages.3.1/chain.1/body/body.1/body.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.1/body/body.1/body.1.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="/network/backbone/stages.3/stages.3.1/chain.1/body/body.1/body.1.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.1/body/body.1/body.1.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="/network/backbone/stages.3/stages.3.1/chain.1/body/body.1/body.1.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.1/body/body.1/body.1.2/Mul_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="/network/backbone/stages.3/stages.3.1/chain.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.1/chain.1/Add_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="/network/backbone/stages.3/stages.3.1/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="/network/backbone/stages.3/stages.3.1/Concat_output_0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="/network/backbone/stages.3/stages.3.1/merge/merge.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.1/merge/merge.0/Conv_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="/network/backbone/stages.3/stages.3.1/merge/merge.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.3/stages.3.1/merge/merge.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="/network/backbone/stages.3/stages.3.1/merge/merge.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.3/stages.3.1/merge/merge.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="/network/backbone/stages.3/stages.3.1/merge/merge.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.3/stages.3.1/merge/merge.2/Mul_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="/network/backbone/stages.4/stages.4.0/stages.4.0.0/Conv" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.0/stages.4.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="/network/backbone/stages.4/stages.4.0/stages.4.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.4/stages.4.0/stages.4.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="/network/backbone/stages.4/stages.4.0/stages.4.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.4/stages.4.0/stages.4.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="/network/backbone/stages.4/stages.4.0/stages.4.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.0/stages.4.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="/network/backbone/stages.4/stages.4.1/bypass/bypass.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.1/bypass/bypass.0/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="/network/backbone/stages.4/stages.4.1/bypass/bypass.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.4/stages.4.1/bypass/bypass.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="/network/backbone/stages.4/stages.4.1/bypass/bypass.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.4/stages.4.1/bypass/bypass.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="/network/backbone/stages.4/stages.4.1/bypass/bypass.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.1/bypass/bypass.2/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="/network/backbone/stages.4/stages.4.1/enter/enter.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.1/enter/enter.0/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="/network/backbone/stages.4/stages.4.1/enter/enter.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.4/stages.4.1/enter/enter.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="/network/backbone/stages.4/stages.4.1/enter/enter.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.4/stages.4.1/enter/enter.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="/network/backbone/stages.4/stages.4.1/enter/enter.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.1/enter/enter.2/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="/network/backbone/stages.4/stages.4.1/chain.0/body/body.0/body.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.1/chain.0/body/body.0/body.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="/network/backbone/stages.4/stages.4.1/chain.0/body/body.0/body.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.4/stages.4.1/chain.0/body/body.0/body.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="/network/backbone/stages.4/stages.4.1/chain.0/body/body.0/body.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.4/stages.4.1/chain.0/body/body.0/body.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="/network/backbone/stages.4/stages.4.1/chain.0/body/body.0/body.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.1/chain.0/body/body.0/body.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="/network/backbone/stages.4/stages.4.1/chain.0/body/body.1/body.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.1/chain.0/body/body.1/body.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="/network/backbone/stages.4/stages.4.1/chain.0/body/body.1/body.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.4/stages.4.1/chain.0/body/body.1/body.1.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="/network/backbone/stages.4/stages.4.1/chain.0/body/body.1/body.1.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.4/stages.4.1/chain.0/body/body.1/body.1.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="/network/backbone/stages.4/stages.4.1/chain.0/body/body.1/body.1.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.1/chain.0/body/body.1/body.1.2/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="/network/backbone/stages.4/stages.4.1/chain.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.1/chain.0/Add_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="/network/backbone/stages.4/stages.4.1/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/network/backbone/stages.4/stages.4.1/Concat_output_0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="/network/backbone/stages.4/stages.4.1/merge/merge.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.1/merge/merge.0/Conv_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="/network/backbone/stages.4/stages.4.1/merge/merge.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.4/stages.4.1/merge/merge.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="/network/backbone/stages.4/stages.4.1/merge/merge.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.4/stages.4.1/merge/merge.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="/network/backbone/stages.4/stages.4.1/merge/merge.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.1/merge/merge.2/Mul_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="/network/backbone/stages.4/stages.4.2/enter/enter.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.2/enter/enter.0/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="/network/backbone/stages.4/stages.4.2/enter/enter.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.4/stages.4.2/enter/enter.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="/network/backbone/stages.4/stages.4.2/enter/enter.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.4/stages.4.2/enter/enter.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="/network/backbone/stages.4/stages.4.2/enter/enter.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.2/enter/enter.2/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="/network/backbone/stages.4/stages.4.2/pool/MaxPool" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" kernel="5, 5" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.4/stages.4.2/pool/MaxPool_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="/network/backbone/stages.4/stages.4.2/pool_1/MaxPool" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" kernel="5, 5" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.4/stages.4.2/pool_1/MaxPool_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="/network/backbone/stages.4/stages.4.2/pool_2/MaxPool" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" kernel="5, 5" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.4/stages.4.2/pool_2/MaxPool_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="/network/backbone/stages.4/stages.4.2/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="/network/backbone/stages.4/stages.4.2/Concat_output_0">
					<dim>-1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="/network/backbone/stages.4/stages.4.2/merge/merge.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.2/merge/merge.0/Conv_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="/network/backbone/stages.4/stages.4.2/merge/merge.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/backbone/stages.4/stages.4.2/merge/merge.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="/network/backbone/stages.4/stages.4.2/merge/merge.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/backbone/stages.4/stages.4.2/merge/merge.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="/network/backbone/stages.4/stages.4.2/merge/merge.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/backbone/stages.4/stages.4.2/merge/merge.2/Mul_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="/network/neck/enlarge/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="108" size="8" />
			<output>
				<port id="0" precision="FP32" names="/network/neck/enlarge/Constant_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="/network/neck/enlarge/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="116" size="8" />
			<output>
				<port id="0" precision="FP32" names="/network/neck/enlarge/Constant_1_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="/network/neck/enlarge/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/enlarge/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="/network/neck/enlarge/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/enlarge/Resize_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="/network/neck/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/Concat_output_0">
					<dim>-1</dim>
					<dim>224</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="/network/neck/down4/bypass/bypass.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>224</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down4/bypass/bypass.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="/network/neck/down4/bypass/bypass.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/down4/bypass/bypass.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="/network/neck/down4/bypass/bypass.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/down4/bypass/bypass.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="/network/neck/down4/bypass/bypass.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down4/bypass/bypass.2/Mul_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="/network/neck/down4/enter/enter.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>224</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down4/enter/enter.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="/network/neck/down4/enter/enter.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/down4/enter/enter.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="/network/neck/down4/enter/enter.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/down4/enter/enter.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="/network/neck/down4/enter/enter.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down4/enter/enter.2/Mul_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="/network/neck/down4/chain.0/body/body.0/body.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down4/chain.0/body/body.0/body.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="/network/neck/down4/chain.0/body/body.0/body.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/down4/chain.0/body/body.0/body.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="/network/neck/down4/chain.0/body/body.0/body.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/down4/chain.0/body/body.0/body.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="/network/neck/down4/chain.0/body/body.0/body.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down4/chain.0/body/body.0/body.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="/network/neck/down4/chain.0/body/body.1/body.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down4/chain.0/body/body.1/body.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="/network/neck/down4/chain.0/body/body.1/body.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/down4/chain.0/body/body.1/body.1.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="/network/neck/down4/chain.0/body/body.1/body.1.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/down4/chain.0/body/body.1/body.1.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="/network/neck/down4/chain.0/body/body.1/body.1.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down4/chain.0/body/body.1/body.1.2/Mul_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="/network/neck/down4/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/network/neck/down4/Concat_output_0">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="/network/neck/down4/merge/merge.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down4/merge/merge.0/Conv_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="/network/neck/down4/merge/merge.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/down4/merge/merge.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="/network/neck/down4/merge/merge.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/down4/merge/merge.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="/network/neck/down4/merge/merge.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down4/merge/merge.2/Mul_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="/network/neck/enlarge_1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="108" size="8" />
			<output>
				<port id="0" precision="FP32" names="/network/neck/enlarge_1/Constant_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="/network/neck/enlarge_1/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="116" size="8" />
			<output>
				<port id="0" precision="FP32" names="/network/neck/enlarge_1/Constant_1_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="/network/neck/enlarge_1/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/enlarge_1/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="/network/neck/enlarge_1/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/enlarge_1/Resize_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="/network/neck/Concat_1" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/Concat_1_output_0">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="/network/neck/down3/bypass/bypass.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down3/bypass/bypass.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="/network/neck/down3/bypass/bypass.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/down3/bypass/bypass.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="/network/neck/down3/bypass/bypass.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/down3/bypass/bypass.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="/network/neck/down3/bypass/bypass.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down3/bypass/bypass.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="/network/neck/down3/enter/enter.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down3/enter/enter.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="/network/neck/down3/enter/enter.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/down3/enter/enter.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="/network/neck/down3/enter/enter.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/down3/enter/enter.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="/network/neck/down3/enter/enter.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down3/enter/enter.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="/network/neck/down3/chain.0/body/body.0/body.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down3/chain.0/body/body.0/body.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="/network/neck/down3/chain.0/body/body.0/body.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/down3/chain.0/body/body.0/body.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="/network/neck/down3/chain.0/body/body.0/body.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/down3/chain.0/body/body.0/body.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="/network/neck/down3/chain.0/body/body.0/body.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down3/chain.0/body/body.0/body.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="/network/neck/down3/chain.0/body/body.1/body.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down3/chain.0/body/body.1/body.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="/network/neck/down3/chain.0/body/body.1/body.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/down3/chain.0/body/body.1/body.1.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="/network/neck/down3/chain.0/body/body.1/body.1.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/down3/chain.0/body/body.1/body.1.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="/network/neck/down3/chain.0/body/body.1/body.1.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down3/chain.0/body/body.1/body.1.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="/network/neck/down3/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/network/neck/down3/Concat_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="/network/neck/down3/merge/merge.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down3/merge/merge.0/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="/network/neck/down3/merge/merge.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/down3/merge/merge.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="/network/neck/down3/merge/merge.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/down3/merge/merge.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="/network/neck/down3/merge/merge.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/down3/merge/merge.2/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="/network/head/classify.0/classify.0.0/classify.0.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/classify.0/classify.0.0/classify.0.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="/network/head/classify.0/classify.0.0/classify.0.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/head/classify.0/classify.0.0/classify.0.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="/network/head/classify.0/classify.0.0/classify.0.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/classify.0/classify.0.0/classify.0.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="/network/head/classify.0/classify.0.0/classify.0.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/classify.0/classify.0.0/classify.0.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="/network/head/classify.0/classify.0.1/classify.0.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/classify.0/classify.0.1/classify.0.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="/network/head/classify.0/classify.0.1/classify.0.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/head/classify.0/classify.0.1/classify.0.1.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="/network/head/classify.0/classify.0.1/classify.0.1.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/classify.0/classify.0.1/classify.0.1.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="/network/head/classify.0/classify.0.1/classify.0.1.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/classify.0/classify.0.1/classify.0.1.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="/network/head/classify.0/classify.0.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="Constant_1341" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="ShapeOf_1347" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="ShapeOf_1339" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="ShapeOf_1340" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Constant_1342" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Subtract_1343" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Broadcast_1344" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="Concat_1348" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="Reshape_1349" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="/network/head/classify.0/classify.0.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/classify.0/classify.0.2/Conv_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="Constant_1351" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="/network/head/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Transpose_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="/network/head/Shape_19" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_19_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="/network/head/Constant_79" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_79_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="/network/head/Constant_80" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_80_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Constant_1357" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="ShapeOf_1358" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Broadcast_1359" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="/network/head/Constant_78" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_78_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="/network/head/Slice_8" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/network/head/Slice_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="/network/head/Constant_84" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_84_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="/network/head/Constant_82" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_82_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="/network/head/Constant_83" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="48" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_83_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="Constant_1367" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="ShapeOf_1368" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="Broadcast_1369" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="/network/head/Constant_81" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_81_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="/network/head/Slice_9" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/network/head/Slice_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="/network/head/Concat_18" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Concat_18_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="/network/head/Reshape_18" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_18_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="/network/neck/shrink3/shrink3.0/Conv" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/shrink3/shrink3.0/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="/network/neck/shrink3/shrink3.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/shrink3/shrink3.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="/network/neck/shrink3/shrink3.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/shrink3/shrink3.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="/network/neck/shrink3/shrink3.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/shrink3/shrink3.2/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="/network/neck/Concat_2" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/Concat_2_output_0">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="/network/neck/up4/bypass/bypass.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up4/bypass/bypass.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="/network/neck/up4/bypass/bypass.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/up4/bypass/bypass.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="/network/neck/up4/bypass/bypass.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/up4/bypass/bypass.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="/network/neck/up4/bypass/bypass.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up4/bypass/bypass.2/Mul_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="/network/neck/up4/enter/enter.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>160</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up4/enter/enter.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="/network/neck/up4/enter/enter.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/up4/enter/enter.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="/network/neck/up4/enter/enter.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/up4/enter/enter.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="/network/neck/up4/enter/enter.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up4/enter/enter.2/Mul_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="/network/neck/up4/chain.0/body/body.0/body.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up4/chain.0/body/body.0/body.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="/network/neck/up4/chain.0/body/body.0/body.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/up4/chain.0/body/body.0/body.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="/network/neck/up4/chain.0/body/body.0/body.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/up4/chain.0/body/body.0/body.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="/network/neck/up4/chain.0/body/body.0/body.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up4/chain.0/body/body.0/body.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="/network/neck/up4/chain.0/body/body.1/body.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up4/chain.0/body/body.1/body.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="/network/neck/up4/chain.0/body/body.1/body.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/up4/chain.0/body/body.1/body.1.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="/network/neck/up4/chain.0/body/body.1/body.1.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/up4/chain.0/body/body.1/body.1.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="/network/neck/up4/chain.0/body/body.1/body.1.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up4/chain.0/body/body.1/body.1.2/Mul_output_0">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="/network/neck/up4/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/network/neck/up4/Concat_output_0">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="/network/neck/up4/merge/merge.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>144</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up4/merge/merge.0/Conv_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="/network/neck/up4/merge/merge.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/up4/merge/merge.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="/network/neck/up4/merge/merge.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/up4/merge/merge.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="/network/neck/up4/merge/merge.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up4/merge/merge.2/Mul_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="/network/head/classify.1/classify.1.0/classify.1.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/classify.1/classify.1.0/classify.1.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="/network/head/classify.1/classify.1.0/classify.1.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/head/classify.1/classify.1.0/classify.1.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="/network/head/classify.1/classify.1.0/classify.1.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/classify.1/classify.1.0/classify.1.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="/network/head/classify.1/classify.1.0/classify.1.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/classify.1/classify.1.0/classify.1.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="/network/head/classify.1/classify.1.1/classify.1.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/classify.1/classify.1.1/classify.1.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="/network/head/classify.1/classify.1.1/classify.1.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/head/classify.1/classify.1.1/classify.1.1.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="/network/head/classify.1/classify.1.1/classify.1.1.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/classify.1/classify.1.1/classify.1.1.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="/network/head/classify.1/classify.1.1/classify.1.1.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/classify.1/classify.1.1/classify.1.1.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="/network/head/classify.1/classify.1.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="Constant_1390" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="ShapeOf_1396" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="ShapeOf_1388" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="ShapeOf_1389" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="Constant_1391" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="Subtract_1392" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="Broadcast_1393" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="Concat_1397" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="Reshape_1398" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="/network/head/classify.1/classify.1.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/classify.1/classify.1.2/Conv_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="Constant_1400" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="/network/head/Transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Transpose_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="/network/head/Shape_20" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_20_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="/network/head/Constant_86" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_86_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="/network/head/Constant_87" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_87_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="Constant_1406" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="ShapeOf_1407" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="Broadcast_1408" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="/network/head/Constant_85" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_85_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="/network/head/Slice_10" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/network/head/Slice_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="/network/head/Constant_91" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_91_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="/network/head/Constant_89" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_89_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="/network/head/Constant_90" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="48" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_90_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="Constant_1416" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="ShapeOf_1417" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="Broadcast_1418" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="/network/head/Constant_88" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_88_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="/network/head/Slice_11" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/network/head/Slice_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="/network/head/Concat_19" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Concat_19_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="/network/head/Reshape_19" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_19_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="/network/neck/shrink4/shrink4.0/Conv" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/shrink4/shrink4.0/Conv_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="/network/neck/shrink4/shrink4.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/shrink4/shrink4.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="/network/neck/shrink4/shrink4.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/shrink4/shrink4.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="/network/neck/shrink4/shrink4.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/shrink4/shrink4.2/Mul_output_0">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="/network/neck/Concat_3" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/Concat_3_output_0">
					<dim>-1</dim>
					<dim>224</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="/network/neck/up5/bypass/bypass.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>224</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up5/bypass/bypass.0/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="/network/neck/up5/bypass/bypass.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/up5/bypass/bypass.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="/network/neck/up5/bypass/bypass.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/up5/bypass/bypass.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="/network/neck/up5/bypass/bypass.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up5/bypass/bypass.2/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="/network/neck/up5/enter/enter.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>224</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up5/enter/enter.0/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="/network/neck/up5/enter/enter.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/up5/enter/enter.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="/network/neck/up5/enter/enter.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/up5/enter/enter.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="/network/neck/up5/enter/enter.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up5/enter/enter.2/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="/network/neck/up5/chain.0/body/body.0/body.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up5/chain.0/body/body.0/body.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="/network/neck/up5/chain.0/body/body.0/body.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/up5/chain.0/body/body.0/body.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="/network/neck/up5/chain.0/body/body.0/body.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/up5/chain.0/body/body.0/body.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="/network/neck/up5/chain.0/body/body.0/body.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up5/chain.0/body/body.0/body.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="/network/neck/up5/chain.0/body/body.1/body.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up5/chain.0/body/body.1/body.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="/network/neck/up5/chain.0/body/body.1/body.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/up5/chain.0/body/body.1/body.1.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="/network/neck/up5/chain.0/body/body.1/body.1.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/up5/chain.0/body/body.1/body.1.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="/network/neck/up5/chain.0/body/body.1/body.1.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up5/chain.0/body/body.1/body.1.2/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="/network/neck/up5/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/network/neck/up5/Concat_output_0">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="/network/neck/up5/merge/merge.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up5/merge/merge.0/Conv_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="/network/neck/up5/merge/merge.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/neck/up5/merge/merge.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="/network/neck/up5/merge/merge.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/neck/up5/merge/merge.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="/network/neck/up5/merge/merge.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/neck/up5/merge/merge.2/Mul_output_0">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="/network/head/classify.2/classify.2.0/classify.2.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/classify.2/classify.2.0/classify.2.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="/network/head/classify.2/classify.2.0/classify.2.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/head/classify.2/classify.2.0/classify.2.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="/network/head/classify.2/classify.2.0/classify.2.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/classify.2/classify.2.0/classify.2.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="/network/head/classify.2/classify.2.0/classify.2.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/classify.2/classify.2.0/classify.2.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="/network/head/classify.2/classify.2.1/classify.2.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/classify.2/classify.2.1/classify.2.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="/network/head/classify.2/classify.2.1/classify.2.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/head/classify.2/classify.2.1/classify.2.1.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="/network/head/classify.2/classify.2.1/classify.2.1.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/classify.2/classify.2.1/classify.2.1.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="/network/head/classify.2/classify.2.1/classify.2.1.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/classify.2/classify.2.1/classify.2.1.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="/network/head/classify.2/classify.2.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="Constant_1439" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="ShapeOf_1445" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="ShapeOf_1437" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="ShapeOf_1438" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="Constant_1440" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="Subtract_1441" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="Broadcast_1442" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="Concat_1446" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="Reshape_1447" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="/network/head/classify.2/classify.2.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/classify.2/classify.2.2/Conv_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="Constant_1449" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="/network/head/Transpose_5" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Transpose_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="/network/head/Shape_21" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_21_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="/network/head/Constant_93" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_93_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="/network/head/Constant_94" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_94_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="Constant_1455" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="ShapeOf_1456" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="Broadcast_1457" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="/network/head/Constant_92" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_92_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="/network/head/Slice_12" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/network/head/Slice_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="/network/head/Constant_98" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_98_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="/network/head/Constant_96" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_96_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="/network/head/Constant_97" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="48" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_97_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="Constant_1465" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="ShapeOf_1466" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="Broadcast_1467" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="/network/head/Constant_95" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_95_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="/network/head/Slice_13" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/network/head/Slice_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="/network/head/Concat_20" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Concat_20_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="/network/head/Reshape_20" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_20_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="/network/head/Concat_21" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/network/head/Concat_21_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="/Cast_3" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="scores" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="scores">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="/network/head/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_5_output_0" />
			</output>
		</layer>
		<layer id="768" name="/network/head/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="/network/head/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="770" name="Constant_843" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="771" name="/network/head/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="772" name="/network/head/Cast_2" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Cast_2_output_0" />
			</output>
		</layer>
		<layer id="773" name="/network/head/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_6_output_0" />
			</output>
		</layer>
		<layer id="774" name="/network/head/Range_1" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Range_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="/network/head/Cast_3" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/Cast_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="/network/head/Constant_7" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="160" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/head/Constant_7_output_0" />
			</output>
		</layer>
		<layer id="777" name="/network/head/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Add_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="/network/head/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="/network/head/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="/network/head/Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="/network/head/Shape_3" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="/network/head/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Concat_2_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="/network/head/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="/network/head/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="785" name="/network/head/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="/network/head/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="40" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_output_0" />
			</output>
		</layer>
		<layer id="787" name="Constant_839" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="788" name="/network/head/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Gather_output_0" />
			</output>
		</layer>
		<layer id="789" name="/network/head/Cast" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Cast_output_0" />
			</output>
		</layer>
		<layer id="790" name="/network/head/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_3_output_0" />
			</output>
		</layer>
		<layer id="791" name="/network/head/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Range_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="/network/head/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/Cast_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="/network/head/Constant_4" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="160" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/head/Constant_4_output_0" />
			</output>
		</layer>
		<layer id="794" name="/network/head/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Add_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="/network/head/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="/network/head/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="/network/head/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="/network/head/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Concat_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="/network/head/Expand_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Expand_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="/network/head/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="/network/head/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Unsqueeze_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="/network/head/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="/network/head/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Concat_1_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="/network/head/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_2_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="/network/head/Expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Expand_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="/network/head/Constant_13" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="/network/head/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Unsqueeze_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="Constant_890" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="164" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="809" name="/network/head/Shape_4" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_4_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="/network/head/ConstantOfShape" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/ConstantOfShape_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="/network/head/Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="/network/head/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Unsqueeze_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="/network/head/Concat_3" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/network/head/Concat_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="ShapeOf_901" type="ShapeOf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="Constant_904" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="Constant_903" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="Constant_905" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="StridedSlice_906" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="" shrink_axis_mask="" ellipsis_mask="" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="Constant_907" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="820" name="ReduceProd_908" type="ReduceProd" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="Constant_909" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="Concat_910" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="/network/head/Flatten" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Flatten_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="/network/head/Constant_15" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="168" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/head/Constant_15_output_0" />
			</output>
		</layer>
		<layer id="825" name="/network/head/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Mul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="/network/head/Constant_21" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_21_output_0" />
			</output>
		</layer>
		<layer id="827" name="/network/head/Shape_6" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_6_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="/network/head/Constant_17" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_17_output_0" />
			</output>
		</layer>
		<layer id="829" name="Constant_946" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="830" name="/network/head/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Gather_3_output_0" />
			</output>
		</layer>
		<layer id="831" name="/network/head/Cast_6" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Cast_6_output_0" />
			</output>
		</layer>
		<layer id="832" name="/network/head/Constant_22" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_22_output_0" />
			</output>
		</layer>
		<layer id="833" name="/network/head/Range_3" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Range_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="/network/head/Cast_7" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/Cast_7_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="/network/head/Constant_23" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="160" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/head/Constant_23_output_0" />
			</output>
		</layer>
		<layer id="836" name="/network/head/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Add_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="/network/head/Constant_25" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_25_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="/network/head/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_5_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="/network/head/Constant_27" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_27_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="/network/head/Shape_8" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="/network/head/Concat_6" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Concat_6_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="/network/head/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_7_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="/network/head/Constant_18" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_18_output_0" />
			</output>
		</layer>
		<layer id="844" name="/network/head/Shape_5" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_5_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="/network/head/Constant_16" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="40" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_16_output_0" />
			</output>
		</layer>
		<layer id="846" name="Constant_942" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="847" name="/network/head/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Gather_2_output_0" />
			</output>
		</layer>
		<layer id="848" name="/network/head/Cast_4" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Cast_4_output_0" />
			</output>
		</layer>
		<layer id="849" name="/network/head/Constant_19" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_19_output_0" />
			</output>
		</layer>
		<layer id="850" name="/network/head/Range_2" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Range_2_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="/network/head/Cast_5" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/Cast_5_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="/network/head/Constant_20" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="160" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/head/Constant_20_output_0" />
			</output>
		</layer>
		<layer id="853" name="/network/head/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Add_2_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="/network/head/Constant_24" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_24_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="/network/head/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_4_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="/network/head/Shape_7" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="/network/head/Concat_4" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Concat_4_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="/network/head/Expand_3" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Expand_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="/network/head/Constant_28" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_28_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="/network/head/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Unsqueeze_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="/network/head/Constant_26" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_26_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="/network/head/Concat_5" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Concat_5_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="/network/head/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_6_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="/network/head/Expand_2" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Expand_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="/network/head/Constant_29" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_29_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="/network/head/Unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Unsqueeze_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="Constant_993" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="164" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="868" name="/network/head/Shape_9" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_9_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="/network/head/ConstantOfShape_1" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/ConstantOfShape_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="/network/head/Constant_30" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_30_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="/network/head/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Unsqueeze_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="/network/head/Concat_7" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/network/head/Concat_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="ShapeOf_1004" type="ShapeOf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="Constant_1007" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="Constant_1006" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="Constant_1008" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="StridedSlice_1009" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="" shrink_axis_mask="" ellipsis_mask="" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="Constant_1010" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="879" name="ReduceProd_1011" type="ReduceProd" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="Constant_1012" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="Concat_1013" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="/network/head/Flatten_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Flatten_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="/network/head/Constant_31" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="172" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/head/Constant_31_output_0" />
			</output>
		</layer>
		<layer id="884" name="/network/head/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Mul_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="/network/head/Constant_37" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_37_output_0" />
			</output>
		</layer>
		<layer id="886" name="/network/head/Shape_11" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_11_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="/network/head/Constant_33" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_33_output_0" />
			</output>
		</layer>
		<layer id="888" name="Constant_1049" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="889" name="/network/head/Gather_5" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Gather_5_output_0" />
			</output>
		</layer>
		<layer id="890" name="/network/head/Cast_10" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Cast_10_output_0" />
			</output>
		</layer>
		<layer id="891" name="/network/head/Constant_38" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_38_output_0" />
			</output>
		</layer>
		<layer id="892" name="/network/head/Range_5" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Range_5_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="/network/head/Cast_11" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/Cast_11_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="/network/head/Constant_39" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="160" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/head/Constant_39_output_0" />
			</output>
		</layer>
		<layer id="895" name="/network/head/Add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Add_5_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="/network/head/Constant_41" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_41_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="/network/head/Reshape_9" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_9_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="/network/head/Constant_43" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_43_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="/network/head/Shape_13" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="/network/head/Concat_10" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Concat_10_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="/network/head/Reshape_11" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_11_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="/network/head/Constant_34" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_34_output_0" />
			</output>
		</layer>
		<layer id="903" name="/network/head/Shape_10" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_10_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="/network/head/Constant_32" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="40" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_32_output_0" />
			</output>
		</layer>
		<layer id="905" name="Constant_1045" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="906" name="/network/head/Gather_4" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Gather_4_output_0" />
			</output>
		</layer>
		<layer id="907" name="/network/head/Cast_8" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Cast_8_output_0" />
			</output>
		</layer>
		<layer id="908" name="/network/head/Constant_35" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_35_output_0" />
			</output>
		</layer>
		<layer id="909" name="/network/head/Range_4" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Range_4_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="/network/head/Cast_9" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/Cast_9_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="/network/head/Constant_36" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="160" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/head/Constant_36_output_0" />
			</output>
		</layer>
		<layer id="912" name="/network/head/Add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Add_4_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="/network/head/Constant_40" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_40_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="/network/head/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_8_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="/network/head/Shape_12" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="/network/head/Concat_8" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Concat_8_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="/network/head/Expand_5" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Expand_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="/network/head/Constant_44" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_44_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="/network/head/Unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Unsqueeze_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="/network/head/Constant_42" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_42_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="/network/head/Concat_9" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Concat_9_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="/network/head/Reshape_10" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_10_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="/network/head/Expand_4" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Expand_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="/network/head/Constant_45" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_45_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="/network/head/Unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Unsqueeze_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="Constant_1096" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="164" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="927" name="/network/head/Shape_14" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_14_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="/network/head/ConstantOfShape_2" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/ConstantOfShape_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="/network/head/Constant_46" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_46_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="/network/head/Unsqueeze_8" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Unsqueeze_8_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="/network/head/Concat_11" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/network/head/Concat_11_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="ShapeOf_1107" type="ShapeOf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="Constant_1110" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="Constant_1109" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="Constant_1111" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="StridedSlice_1112" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="" shrink_axis_mask="" ellipsis_mask="" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="Constant_1113" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="938" name="ReduceProd_1114" type="ReduceProd" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="Constant_1115" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="Concat_1116" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="/network/head/Flatten_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Flatten_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="/network/head/Constant_47" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" names="/network/head/Constant_47_output_0" />
			</output>
		</layer>
		<layer id="943" name="/network/head/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Mul_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="/network/head/Concat_12" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/network/head/Concat_12_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="/network/head/Constant_101" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_101_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="/network/head/Unsqueeze_10" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Unsqueeze_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="40" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_output_0" />
			</output>
		</layer>
		<layer id="948" name="/network/head/Constant_102" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_102_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="/network/head/Unsqueeze_11" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Unsqueeze_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_3_output_0" />
			</output>
		</layer>
		<layer id="951" name="/network/head/Constant_103" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_103_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="/network/head/Unsqueeze_12" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Unsqueeze_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="/network/head/Constant_100" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_100_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="/network/head/Unsqueeze_9" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Unsqueeze_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="/network/head/Slice_14" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/head/Slice_14_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="/network/head/box.0/box.0.0/box.0.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/box.0/box.0.0/box.0.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="/network/head/box.0/box.0.0/box.0.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/head/box.0/box.0.0/box.0.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="/network/head/box.0/box.0.0/box.0.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/box.0/box.0.0/box.0.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="/network/head/box.0/box.0.0/box.0.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/box.0/box.0.0/box.0.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="/network/head/box.0/box.0.1/box.0.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/box.0/box.0.1/box.0.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="/network/head/box.0/box.0.1/box.0.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/head/box.0/box.0.1/box.0.1.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="/network/head/box.0/box.0.1/box.0.1.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/box.0/box.0.1/box.0.1.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="/network/head/box.0/box.0.1/box.0.1.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/box.0/box.0.1/box.0.1.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="/network/head/box.0/box.0.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="Constant_1160" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="ShapeOf_1166" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="ShapeOf_1158" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="ShapeOf_1159" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="Constant_1161" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="Subtract_1162" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="Broadcast_1163" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="Concat_1167" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="Reshape_1168" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="/network/head/box.0/box.0.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/box.0/box.0.2/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="Constant_1170" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="/network/head/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Transpose_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="/network/head/Shape_15" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_15_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="/network/head/Constant_49" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_49_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="/network/head/Constant_50" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_50_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="Constant_1176" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="ShapeOf_1177" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="Broadcast_1178" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="/network/head/Constant_48" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_48_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="/network/head/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/network/head/Slice_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="/network/head/Constant_54" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_54_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="/network/head/Constant_52" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_52_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="/network/head/Constant_53" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="48" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_53_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="Constant_1186" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="ShapeOf_1187" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="Broadcast_1188" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="/network/head/Constant_51" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_51_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="/network/head/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/network/head/Slice_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="/network/head/Concat_13" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Concat_13_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="/network/head/Reshape_12" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_12_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="/network/head/box.1/box.1.0/box.1.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/box.1/box.1.0/box.1.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="/network/head/box.1/box.1.0/box.1.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/head/box.1/box.1.0/box.1.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="/network/head/box.1/box.1.0/box.1.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/box.1/box.1.0/box.1.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="/network/head/box.1/box.1.0/box.1.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/box.1/box.1.0/box.1.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="/network/head/box.1/box.1.1/box.1.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/box.1/box.1.1/box.1.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="/network/head/box.1/box.1.1/box.1.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/head/box.1/box.1.1/box.1.1.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="/network/head/box.1/box.1.1/box.1.1.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/box.1/box.1.1/box.1.1.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="/network/head/box.1/box.1.1/box.1.1.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/box.1/box.1.1/box.1.1.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="/network/head/box.1/box.1.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="Constant_1209" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="ShapeOf_1215" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="ShapeOf_1207" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="ShapeOf_1208" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="Constant_1210" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1009" name="Subtract_1211" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="Broadcast_1212" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="Concat_1216" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="Reshape_1217" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="/network/head/box.1/box.1.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/box.1/box.1.2/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="Constant_1219" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="/network/head/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="/network/head/Shape_16" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_16_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="/network/head/Constant_56" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_56_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="/network/head/Constant_57" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_57_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="Constant_1225" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="ShapeOf_1226" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="Broadcast_1227" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="/network/head/Constant_55" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_55_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="/network/head/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/network/head/Slice_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="/network/head/Constant_61" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_61_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="/network/head/Constant_59" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_59_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1026" name="/network/head/Constant_60" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="48" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_60_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="Constant_1235" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="ShapeOf_1236" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="Broadcast_1237" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="/network/head/Constant_58" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_58_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="/network/head/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/network/head/Slice_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="/network/head/Concat_14" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Concat_14_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="/network/head/Reshape_13" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_13_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="/network/head/box.2/box.2.0/box.2.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/box.2/box.2.0/box.2.0.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="/network/head/box.2/box.2.0/box.2.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/head/box.2/box.2.0/box.2.0.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="/network/head/box.2/box.2.0/box.2.0.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/box.2/box.2.0/box.2.0.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="/network/head/box.2/box.2.0/box.2.0.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/box.2/box.2.0/box.2.0.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="/network/head/box.2/box.2.1/box.2.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/box.2/box.2.1/box.2.1.0/Conv_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="/network/head/box.2/box.2.1/box.2.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="0.0010000000474974513" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/head/box.2/box.2.1/box.2.1.1/BatchNormalization_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="/network/head/box.2/box.2.1/box.2.1.2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/network/head/box.2/box.2.1/box.2.1.2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="/network/head/box.2/box.2.1/box.2.1.2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/box.2/box.2.1/box.2.1.2/Mul_output_0">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="/network/head/box.2/box.2.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="Constant_1258" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="ShapeOf_1264" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="ShapeOf_1256" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="ShapeOf_1257" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="Constant_1259" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="40" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="Subtract_1260" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="Broadcast_1261" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="Concat_1265" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="Reshape_1266" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="/network/head/box.2/box.2.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/box.2/box.2.2/Conv_output_0">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="Constant_1268" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="/network/head/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="/network/head/Shape_17" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_17_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="/network/head/Constant_63" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_63_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="/network/head/Constant_64" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_64_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="Constant_1274" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="ShapeOf_1275" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="Broadcast_1276" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1061" name="/network/head/Constant_62" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_62_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="/network/head/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/network/head/Slice_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1063" name="/network/head/Constant_68" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_68_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="/network/head/Constant_66" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_66_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="/network/head/Constant_67" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="48" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_67_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="Constant_1284" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="ShapeOf_1285" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="Broadcast_1286" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="/network/head/Constant_65" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_65_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="/network/head/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/network/head/Slice_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="/network/head/Concat_15" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Concat_15_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="/network/head/Reshape_14" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_14_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="/network/head/Concat_16" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/network/head/Concat_16_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="/network/head/Shape_18" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/network/head/Shape_18_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="/network/head/Constant_72" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_72_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="/network/head/Constant_69" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_69_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="/network/head/Constant_70" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="40" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_70_output_0" />
			</output>
		</layer>
		<layer id="1078" name="/network/head/Add_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Add_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="/network/head/Constant_71" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_71_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="/network/head/Mod" type="FloorMod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Mod_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="/network/head/Constant_73" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_73_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="/network/head/Reshape_15" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Reshape_15_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1083" name="Constant_1304" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="ShapeOf_1305" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1085" name="Broadcast_1306" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1086" name="Constant_1310" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1087" name="/network/head/Slice_6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/network/head/Slice_6_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="/network/head/Constant_77" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="184" size="16" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_77_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1089" name="/network/head/Constant_74" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_74_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="/network/head/Add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Add_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="/network/head/Constant_75" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_75_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="/network/head/Reshape_16" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Reshape_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="/network/head/Constant_76" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_76_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="Constant_1317" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="24" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="ShapeOf_1318" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="Broadcast_1319" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="Constant_1323" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="/network/head/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/network/head/Slice_7_output_0">
					<dim>0</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="/network/head/Concat_17" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64">
					<dim>0</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/network/head/Concat_17_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="/network/head/Reshape_17" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/network/head/Reshape_17_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="/Cast_2" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="/Softmax" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Softmax_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="/Constant_20" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="208" size="64" />
			<output>
				<port id="0" precision="FP32" names="/Constant_20_output_0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="Constant_771" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="72" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::ReduceSum_1027">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ReduceSum_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="/network/head/Constant_105" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_105_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="/network/head/Unsqueeze_14" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Unsqueeze_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="/network/head/Constant_99" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_99_output_0" />
			</output>
		</layer>
		<layer id="1110" name="/network/head/Constant_106" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_106_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="/network/head/Unsqueeze_15" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Unsqueeze_15_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="/network/head/Constant_107" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_107_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="/network/head/Unsqueeze_16" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Unsqueeze_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="/network/head/Constant_104" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/network/head/Constant_104_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="/network/head/Unsqueeze_13" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/network/head/Unsqueeze_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="/network/head/Slice_15" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/network/head/Slice_15_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1118" name="/Constant_22" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_22_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="/Unsqueeze_9" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="/Constant_23" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_23_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="/Unsqueeze_10" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="/Constant_24" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_24_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="/Unsqueeze_11" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1124" name="/Constant_21" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_21_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1125" name="/Unsqueeze_8" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="/Sub_5" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="/Constant_26" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_26_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="/Unsqueeze_13" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="/Constant_27" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_27_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="/Unsqueeze_14" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_14_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="/Constant_28" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_28_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="/Unsqueeze_15" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_15_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="/Constant_25" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_25_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="/Unsqueeze_12" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="boxes" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="boxes">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="boxes/sink_port_0" type="Result" version="opset1" output_names="boxes">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
		</layer>
		<layer id="1140" name="scores/sink_port_0" type="Result" version="opset1" output_names="scores">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="404" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="342" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="356" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="405" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="406" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="406" to-port="2" />
		<edge from-layer="4" from-port="0" to-layer="406" to-port="3" />
		<edge from-layer="5" from-port="0" to-layer="406" to-port="4" />
		<edge from-layer="6" from-port="0" to-layer="409" to-port="1" />
		<edge from-layer="7" from-port="0" to-layer="410" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="410" to-port="2" />
		<edge from-layer="9" from-port="0" to-layer="410" to-port="3" />
		<edge from-layer="10" from-port="0" to-layer="410" to-port="4" />
		<edge from-layer="11" from-port="0" to-layer="413" to-port="1" />
		<edge from-layer="12" from-port="0" to-layer="414" to-port="1" />
		<edge from-layer="13" from-port="0" to-layer="414" to-port="2" />
		<edge from-layer="14" from-port="0" to-layer="414" to-port="3" />
		<edge from-layer="15" from-port="0" to-layer="414" to-port="4" />
		<edge from-layer="16" from-port="0" to-layer="417" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="418" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="418" to-port="2" />
		<edge from-layer="19" from-port="0" to-layer="418" to-port="3" />
		<edge from-layer="20" from-port="0" to-layer="418" to-port="4" />
		<edge from-layer="21" from-port="0" to-layer="421" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="23" from-port="0" to-layer="422" to-port="2" />
		<edge from-layer="24" from-port="0" to-layer="422" to-port="3" />
		<edge from-layer="25" from-port="0" to-layer="422" to-port="4" />
		<edge from-layer="26" from-port="0" to-layer="425" to-port="1" />
		<edge from-layer="27" from-port="0" to-layer="426" to-port="1" />
		<edge from-layer="28" from-port="0" to-layer="426" to-port="2" />
		<edge from-layer="29" from-port="0" to-layer="426" to-port="3" />
		<edge from-layer="30" from-port="0" to-layer="426" to-port="4" />
		<edge from-layer="31" from-port="0" to-layer="431" to-port="1" />
		<edge from-layer="32" from-port="0" to-layer="432" to-port="1" />
		<edge from-layer="33" from-port="0" to-layer="432" to-port="2" />
		<edge from-layer="34" from-port="0" to-layer="432" to-port="3" />
		<edge from-layer="35" from-port="0" to-layer="432" to-port="4" />
		<edge from-layer="36" from-port="0" to-layer="435" to-port="1" />
		<edge from-layer="37" from-port="0" to-layer="436" to-port="1" />
		<edge from-layer="38" from-port="0" to-layer="436" to-port="2" />
		<edge from-layer="39" from-port="0" to-layer="436" to-port="3" />
		<edge from-layer="40" from-port="0" to-layer="436" to-port="4" />
		<edge from-layer="41" from-port="0" to-layer="439" to-port="1" />
		<edge from-layer="42" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="43" from-port="0" to-layer="440" to-port="2" />
		<edge from-layer="44" from-port="0" to-layer="440" to-port="3" />
		<edge from-layer="45" from-port="0" to-layer="440" to-port="4" />
		<edge from-layer="46" from-port="0" to-layer="443" to-port="1" />
		<edge from-layer="47" from-port="0" to-layer="444" to-port="1" />
		<edge from-layer="48" from-port="0" to-layer="444" to-port="2" />
		<edge from-layer="49" from-port="0" to-layer="444" to-port="3" />
		<edge from-layer="50" from-port="0" to-layer="444" to-port="4" />
		<edge from-layer="51" from-port="0" to-layer="447" to-port="1" />
		<edge from-layer="52" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="53" from-port="0" to-layer="448" to-port="2" />
		<edge from-layer="54" from-port="0" to-layer="448" to-port="3" />
		<edge from-layer="55" from-port="0" to-layer="448" to-port="4" />
		<edge from-layer="56" from-port="0" to-layer="451" to-port="1" />
		<edge from-layer="57" from-port="0" to-layer="452" to-port="1" />
		<edge from-layer="58" from-port="0" to-layer="452" to-port="2" />
		<edge from-layer="59" from-port="0" to-layer="452" to-port="3" />
		<edge from-layer="60" from-port="0" to-layer="452" to-port="4" />
		<edge from-layer="61" from-port="0" to-layer="456" to-port="1" />
		<edge from-layer="62" from-port="0" to-layer="457" to-port="1" />
		<edge from-layer="63" from-port="0" to-layer="457" to-port="2" />
		<edge from-layer="64" from-port="0" to-layer="457" to-port="3" />
		<edge from-layer="65" from-port="0" to-layer="457" to-port="4" />
		<edge from-layer="66" from-port="0" to-layer="460" to-port="1" />
		<edge from-layer="67" from-port="0" to-layer="461" to-port="1" />
		<edge from-layer="68" from-port="0" to-layer="461" to-port="2" />
		<edge from-layer="69" from-port="0" to-layer="461" to-port="3" />
		<edge from-layer="70" from-port="0" to-layer="461" to-port="4" />
		<edge from-layer="71" from-port="0" to-layer="466" to-port="1" />
		<edge from-layer="72" from-port="0" to-layer="467" to-port="1" />
		<edge from-layer="73" from-port="0" to-layer="467" to-port="2" />
		<edge from-layer="74" from-port="0" to-layer="467" to-port="3" />
		<edge from-layer="75" from-port="0" to-layer="467" to-port="4" />
		<edge from-layer="76" from-port="0" to-layer="470" to-port="1" />
		<edge from-layer="77" from-port="0" to-layer="471" to-port="1" />
		<edge from-layer="78" from-port="0" to-layer="471" to-port="2" />
		<edge from-layer="79" from-port="0" to-layer="471" to-port="3" />
		<edge from-layer="80" from-port="0" to-layer="471" to-port="4" />
		<edge from-layer="81" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="82" from-port="0" to-layer="475" to-port="1" />
		<edge from-layer="83" from-port="0" to-layer="475" to-port="2" />
		<edge from-layer="84" from-port="0" to-layer="475" to-port="3" />
		<edge from-layer="85" from-port="0" to-layer="475" to-port="4" />
		<edge from-layer="86" from-port="0" to-layer="478" to-port="1" />
		<edge from-layer="87" from-port="0" to-layer="479" to-port="1" />
		<edge from-layer="88" from-port="0" to-layer="479" to-port="2" />
		<edge from-layer="89" from-port="0" to-layer="479" to-port="3" />
		<edge from-layer="90" from-port="0" to-layer="479" to-port="4" />
		<edge from-layer="91" from-port="0" to-layer="482" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="483" to-port="1" />
		<edge from-layer="93" from-port="0" to-layer="483" to-port="2" />
		<edge from-layer="94" from-port="0" to-layer="483" to-port="3" />
		<edge from-layer="95" from-port="0" to-layer="483" to-port="4" />
		<edge from-layer="96" from-port="0" to-layer="486" to-port="1" />
		<edge from-layer="97" from-port="0" to-layer="487" to-port="1" />
		<edge from-layer="98" from-port="0" to-layer="487" to-port="2" />
		<edge from-layer="99" from-port="0" to-layer="487" to-port="3" />
		<edge from-layer="100" from-port="0" to-layer="487" to-port="4" />
		<edge from-layer="101" from-port="0" to-layer="491" to-port="1" />
		<edge from-layer="102" from-port="0" to-layer="492" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="492" to-port="2" />
		<edge from-layer="104" from-port="0" to-layer="492" to-port="3" />
		<edge from-layer="105" from-port="0" to-layer="492" to-port="4" />
		<edge from-layer="106" from-port="0" to-layer="495" to-port="1" />
		<edge from-layer="107" from-port="0" to-layer="496" to-port="1" />
		<edge from-layer="108" from-port="0" to-layer="496" to-port="2" />
		<edge from-layer="109" from-port="0" to-layer="496" to-port="3" />
		<edge from-layer="110" from-port="0" to-layer="496" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="501" to-port="1" />
		<edge from-layer="112" from-port="0" to-layer="502" to-port="1" />
		<edge from-layer="113" from-port="0" to-layer="502" to-port="2" />
		<edge from-layer="114" from-port="0" to-layer="502" to-port="3" />
		<edge from-layer="115" from-port="0" to-layer="502" to-port="4" />
		<edge from-layer="116" from-port="0" to-layer="505" to-port="1" />
		<edge from-layer="117" from-port="0" to-layer="506" to-port="1" />
		<edge from-layer="118" from-port="0" to-layer="506" to-port="2" />
		<edge from-layer="119" from-port="0" to-layer="506" to-port="3" />
		<edge from-layer="120" from-port="0" to-layer="506" to-port="4" />
		<edge from-layer="121" from-port="0" to-layer="509" to-port="1" />
		<edge from-layer="122" from-port="0" to-layer="510" to-port="1" />
		<edge from-layer="123" from-port="0" to-layer="510" to-port="2" />
		<edge from-layer="124" from-port="0" to-layer="510" to-port="3" />
		<edge from-layer="125" from-port="0" to-layer="510" to-port="4" />
		<edge from-layer="126" from-port="0" to-layer="513" to-port="1" />
		<edge from-layer="127" from-port="0" to-layer="514" to-port="1" />
		<edge from-layer="128" from-port="0" to-layer="514" to-port="2" />
		<edge from-layer="129" from-port="0" to-layer="514" to-port="3" />
		<edge from-layer="130" from-port="0" to-layer="514" to-port="4" />
		<edge from-layer="131" from-port="0" to-layer="517" to-port="1" />
		<edge from-layer="132" from-port="0" to-layer="518" to-port="1" />
		<edge from-layer="133" from-port="0" to-layer="518" to-port="2" />
		<edge from-layer="134" from-port="0" to-layer="518" to-port="3" />
		<edge from-layer="135" from-port="0" to-layer="518" to-port="4" />
		<edge from-layer="136" from-port="0" to-layer="521" to-port="1" />
		<edge from-layer="137" from-port="0" to-layer="522" to-port="1" />
		<edge from-layer="138" from-port="0" to-layer="522" to-port="2" />
		<edge from-layer="139" from-port="0" to-layer="522" to-port="3" />
		<edge from-layer="140" from-port="0" to-layer="522" to-port="4" />
		<edge from-layer="141" from-port="0" to-layer="527" to-port="1" />
		<edge from-layer="142" from-port="0" to-layer="528" to-port="1" />
		<edge from-layer="143" from-port="0" to-layer="528" to-port="2" />
		<edge from-layer="144" from-port="0" to-layer="528" to-port="3" />
		<edge from-layer="145" from-port="0" to-layer="528" to-port="4" />
		<edge from-layer="146" from-port="0" to-layer="531" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="532" to-port="1" />
		<edge from-layer="148" from-port="0" to-layer="532" to-port="2" />
		<edge from-layer="149" from-port="0" to-layer="532" to-port="3" />
		<edge from-layer="150" from-port="0" to-layer="532" to-port="4" />
		<edge from-layer="151" from-port="0" to-layer="539" to-port="1" />
		<edge from-layer="152" from-port="0" to-layer="540" to-port="1" />
		<edge from-layer="153" from-port="0" to-layer="540" to-port="2" />
		<edge from-layer="154" from-port="0" to-layer="540" to-port="3" />
		<edge from-layer="155" from-port="0" to-layer="540" to-port="4" />
		<edge from-layer="156" from-port="0" to-layer="548" to-port="1" />
		<edge from-layer="157" from-port="0" to-layer="549" to-port="1" />
		<edge from-layer="158" from-port="0" to-layer="549" to-port="2" />
		<edge from-layer="159" from-port="0" to-layer="549" to-port="3" />
		<edge from-layer="160" from-port="0" to-layer="549" to-port="4" />
		<edge from-layer="161" from-port="0" to-layer="552" to-port="1" />
		<edge from-layer="162" from-port="0" to-layer="553" to-port="1" />
		<edge from-layer="163" from-port="0" to-layer="553" to-port="2" />
		<edge from-layer="164" from-port="0" to-layer="553" to-port="3" />
		<edge from-layer="165" from-port="0" to-layer="553" to-port="4" />
		<edge from-layer="166" from-port="0" to-layer="556" to-port="1" />
		<edge from-layer="167" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="168" from-port="0" to-layer="557" to-port="2" />
		<edge from-layer="169" from-port="0" to-layer="557" to-port="3" />
		<edge from-layer="170" from-port="0" to-layer="557" to-port="4" />
		<edge from-layer="171" from-port="0" to-layer="560" to-port="1" />
		<edge from-layer="172" from-port="0" to-layer="561" to-port="1" />
		<edge from-layer="173" from-port="0" to-layer="561" to-port="2" />
		<edge from-layer="174" from-port="0" to-layer="561" to-port="3" />
		<edge from-layer="175" from-port="0" to-layer="561" to-port="4" />
		<edge from-layer="176" from-port="0" to-layer="565" to-port="1" />
		<edge from-layer="177" from-port="0" to-layer="566" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="566" to-port="2" />
		<edge from-layer="179" from-port="0" to-layer="566" to-port="3" />
		<edge from-layer="180" from-port="0" to-layer="566" to-port="4" />
		<edge from-layer="181" from-port="0" to-layer="574" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="575" to-port="1" />
		<edge from-layer="183" from-port="0" to-layer="575" to-port="2" />
		<edge from-layer="184" from-port="0" to-layer="575" to-port="3" />
		<edge from-layer="185" from-port="0" to-layer="575" to-port="4" />
		<edge from-layer="186" from-port="0" to-layer="578" to-port="1" />
		<edge from-layer="187" from-port="0" to-layer="579" to-port="1" />
		<edge from-layer="188" from-port="0" to-layer="579" to-port="2" />
		<edge from-layer="189" from-port="0" to-layer="579" to-port="3" />
		<edge from-layer="190" from-port="0" to-layer="579" to-port="4" />
		<edge from-layer="191" from-port="0" to-layer="582" to-port="1" />
		<edge from-layer="192" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="193" from-port="0" to-layer="583" to-port="2" />
		<edge from-layer="194" from-port="0" to-layer="583" to-port="3" />
		<edge from-layer="195" from-port="0" to-layer="583" to-port="4" />
		<edge from-layer="196" from-port="0" to-layer="586" to-port="1" />
		<edge from-layer="197" from-port="0" to-layer="587" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="587" to-port="2" />
		<edge from-layer="199" from-port="0" to-layer="587" to-port="3" />
		<edge from-layer="200" from-port="0" to-layer="587" to-port="4" />
		<edge from-layer="201" from-port="0" to-layer="591" to-port="1" />
		<edge from-layer="202" from-port="0" to-layer="592" to-port="1" />
		<edge from-layer="203" from-port="0" to-layer="592" to-port="2" />
		<edge from-layer="204" from-port="0" to-layer="592" to-port="3" />
		<edge from-layer="205" from-port="0" to-layer="592" to-port="4" />
		<edge from-layer="206" from-port="0" to-layer="634" to-port="1" />
		<edge from-layer="207" from-port="0" to-layer="635" to-port="1" />
		<edge from-layer="208" from-port="0" to-layer="635" to-port="2" />
		<edge from-layer="209" from-port="0" to-layer="635" to-port="3" />
		<edge from-layer="210" from-port="0" to-layer="635" to-port="4" />
		<edge from-layer="211" from-port="0" to-layer="639" to-port="1" />
		<edge from-layer="212" from-port="0" to-layer="640" to-port="1" />
		<edge from-layer="213" from-port="0" to-layer="640" to-port="2" />
		<edge from-layer="214" from-port="0" to-layer="640" to-port="3" />
		<edge from-layer="215" from-port="0" to-layer="640" to-port="4" />
		<edge from-layer="216" from-port="0" to-layer="643" to-port="1" />
		<edge from-layer="217" from-port="0" to-layer="644" to-port="1" />
		<edge from-layer="218" from-port="0" to-layer="644" to-port="2" />
		<edge from-layer="219" from-port="0" to-layer="644" to-port="3" />
		<edge from-layer="220" from-port="0" to-layer="644" to-port="4" />
		<edge from-layer="221" from-port="0" to-layer="647" to-port="1" />
		<edge from-layer="222" from-port="0" to-layer="648" to-port="1" />
		<edge from-layer="223" from-port="0" to-layer="648" to-port="2" />
		<edge from-layer="224" from-port="0" to-layer="648" to-port="3" />
		<edge from-layer="225" from-port="0" to-layer="648" to-port="4" />
		<edge from-layer="226" from-port="0" to-layer="651" to-port="1" />
		<edge from-layer="227" from-port="0" to-layer="652" to-port="1" />
		<edge from-layer="228" from-port="0" to-layer="652" to-port="2" />
		<edge from-layer="229" from-port="0" to-layer="652" to-port="3" />
		<edge from-layer="230" from-port="0" to-layer="652" to-port="4" />
		<edge from-layer="231" from-port="0" to-layer="656" to-port="1" />
		<edge from-layer="232" from-port="0" to-layer="657" to-port="1" />
		<edge from-layer="233" from-port="0" to-layer="657" to-port="2" />
		<edge from-layer="234" from-port="0" to-layer="657" to-port="3" />
		<edge from-layer="235" from-port="0" to-layer="657" to-port="4" />
		<edge from-layer="236" from-port="0" to-layer="699" to-port="1" />
		<edge from-layer="237" from-port="0" to-layer="700" to-port="1" />
		<edge from-layer="238" from-port="0" to-layer="700" to-port="2" />
		<edge from-layer="239" from-port="0" to-layer="700" to-port="3" />
		<edge from-layer="240" from-port="0" to-layer="700" to-port="4" />
		<edge from-layer="241" from-port="0" to-layer="704" to-port="1" />
		<edge from-layer="242" from-port="0" to-layer="705" to-port="1" />
		<edge from-layer="243" from-port="0" to-layer="705" to-port="2" />
		<edge from-layer="244" from-port="0" to-layer="705" to-port="3" />
		<edge from-layer="245" from-port="0" to-layer="705" to-port="4" />
		<edge from-layer="246" from-port="0" to-layer="708" to-port="1" />
		<edge from-layer="247" from-port="0" to-layer="709" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="709" to-port="2" />
		<edge from-layer="249" from-port="0" to-layer="709" to-port="3" />
		<edge from-layer="250" from-port="0" to-layer="709" to-port="4" />
		<edge from-layer="251" from-port="0" to-layer="712" to-port="1" />
		<edge from-layer="252" from-port="0" to-layer="713" to-port="1" />
		<edge from-layer="253" from-port="0" to-layer="713" to-port="2" />
		<edge from-layer="254" from-port="0" to-layer="713" to-port="3" />
		<edge from-layer="255" from-port="0" to-layer="713" to-port="4" />
		<edge from-layer="256" from-port="0" to-layer="716" to-port="1" />
		<edge from-layer="257" from-port="0" to-layer="717" to-port="1" />
		<edge from-layer="258" from-port="0" to-layer="717" to-port="2" />
		<edge from-layer="259" from-port="0" to-layer="717" to-port="3" />
		<edge from-layer="260" from-port="0" to-layer="717" to-port="4" />
		<edge from-layer="261" from-port="0" to-layer="721" to-port="1" />
		<edge from-layer="262" from-port="0" to-layer="722" to-port="1" />
		<edge from-layer="263" from-port="0" to-layer="722" to-port="2" />
		<edge from-layer="264" from-port="0" to-layer="722" to-port="3" />
		<edge from-layer="265" from-port="0" to-layer="722" to-port="4" />
		<edge from-layer="266" from-port="0" to-layer="956" to-port="1" />
		<edge from-layer="267" from-port="0" to-layer="957" to-port="1" />
		<edge from-layer="268" from-port="0" to-layer="957" to-port="2" />
		<edge from-layer="269" from-port="0" to-layer="957" to-port="3" />
		<edge from-layer="270" from-port="0" to-layer="957" to-port="4" />
		<edge from-layer="271" from-port="0" to-layer="960" to-port="1" />
		<edge from-layer="272" from-port="0" to-layer="961" to-port="1" />
		<edge from-layer="273" from-port="0" to-layer="961" to-port="2" />
		<edge from-layer="274" from-port="0" to-layer="961" to-port="3" />
		<edge from-layer="275" from-port="0" to-layer="961" to-port="4" />
		<edge from-layer="276" from-port="0" to-layer="964" to-port="1" />
		<edge from-layer="277" from-port="0" to-layer="966" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="973" to-port="0" />
		<edge from-layer="278" from-port="0" to-layer="995" to-port="1" />
		<edge from-layer="279" from-port="0" to-layer="996" to-port="1" />
		<edge from-layer="280" from-port="0" to-layer="996" to-port="2" />
		<edge from-layer="281" from-port="0" to-layer="996" to-port="3" />
		<edge from-layer="282" from-port="0" to-layer="996" to-port="4" />
		<edge from-layer="283" from-port="0" to-layer="999" to-port="1" />
		<edge from-layer="284" from-port="0" to-layer="1000" to-port="1" />
		<edge from-layer="285" from-port="0" to-layer="1000" to-port="2" />
		<edge from-layer="286" from-port="0" to-layer="1000" to-port="3" />
		<edge from-layer="287" from-port="0" to-layer="1000" to-port="4" />
		<edge from-layer="288" from-port="0" to-layer="1003" to-port="1" />
		<edge from-layer="289" from-port="0" to-layer="1012" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="1005" to-port="0" />
		<edge from-layer="290" from-port="0" to-layer="1034" to-port="1" />
		<edge from-layer="291" from-port="0" to-layer="1035" to-port="1" />
		<edge from-layer="292" from-port="0" to-layer="1035" to-port="2" />
		<edge from-layer="293" from-port="0" to-layer="1035" to-port="3" />
		<edge from-layer="294" from-port="0" to-layer="1035" to-port="4" />
		<edge from-layer="295" from-port="0" to-layer="1038" to-port="1" />
		<edge from-layer="296" from-port="0" to-layer="1039" to-port="1" />
		<edge from-layer="297" from-port="0" to-layer="1039" to-port="2" />
		<edge from-layer="298" from-port="0" to-layer="1039" to-port="3" />
		<edge from-layer="299" from-port="0" to-layer="1039" to-port="4" />
		<edge from-layer="300" from-port="0" to-layer="1042" to-port="1" />
		<edge from-layer="301" from-port="0" to-layer="1051" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="1044" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="595" to-port="1" />
		<edge from-layer="303" from-port="0" to-layer="596" to-port="1" />
		<edge from-layer="304" from-port="0" to-layer="596" to-port="2" />
		<edge from-layer="305" from-port="0" to-layer="596" to-port="3" />
		<edge from-layer="306" from-port="0" to-layer="596" to-port="4" />
		<edge from-layer="307" from-port="0" to-layer="599" to-port="1" />
		<edge from-layer="308" from-port="0" to-layer="600" to-port="1" />
		<edge from-layer="309" from-port="0" to-layer="600" to-port="2" />
		<edge from-layer="310" from-port="0" to-layer="600" to-port="3" />
		<edge from-layer="311" from-port="0" to-layer="600" to-port="4" />
		<edge from-layer="312" from-port="0" to-layer="603" to-port="1" />
		<edge from-layer="313" from-port="0" to-layer="612" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="605" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="660" to-port="1" />
		<edge from-layer="315" from-port="0" to-layer="661" to-port="1" />
		<edge from-layer="316" from-port="0" to-layer="661" to-port="2" />
		<edge from-layer="317" from-port="0" to-layer="661" to-port="3" />
		<edge from-layer="318" from-port="0" to-layer="661" to-port="4" />
		<edge from-layer="319" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="320" from-port="0" to-layer="665" to-port="1" />
		<edge from-layer="321" from-port="0" to-layer="665" to-port="2" />
		<edge from-layer="322" from-port="0" to-layer="665" to-port="3" />
		<edge from-layer="323" from-port="0" to-layer="665" to-port="4" />
		<edge from-layer="324" from-port="0" to-layer="668" to-port="1" />
		<edge from-layer="325" from-port="0" to-layer="677" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="670" to-port="0" />
		<edge from-layer="326" from-port="0" to-layer="725" to-port="1" />
		<edge from-layer="327" from-port="0" to-layer="726" to-port="1" />
		<edge from-layer="328" from-port="0" to-layer="726" to-port="2" />
		<edge from-layer="329" from-port="0" to-layer="726" to-port="3" />
		<edge from-layer="330" from-port="0" to-layer="726" to-port="4" />
		<edge from-layer="331" from-port="0" to-layer="729" to-port="1" />
		<edge from-layer="332" from-port="0" to-layer="730" to-port="1" />
		<edge from-layer="333" from-port="0" to-layer="730" to-port="2" />
		<edge from-layer="334" from-port="0" to-layer="730" to-port="3" />
		<edge from-layer="335" from-port="0" to-layer="730" to-port="4" />
		<edge from-layer="336" from-port="0" to-layer="733" to-port="1" />
		<edge from-layer="337" from-port="0" to-layer="735" to-port="0" />
		<edge from-layer="337" from-port="0" to-layer="742" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="374" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="340" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="1119" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="946" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="378" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="354" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="340" from-port="2" to-layer="367" to-port="0" />
		<edge from-layer="341" from-port="0" to-layer="350" to-port="0" />
		<edge from-layer="342" from-port="1" to-layer="345" to-port="0" />
		<edge from-layer="343" from-port="0" to-layer="345" to-port="1" />
		<edge from-layer="344" from-port="0" to-layer="345" to-port="2" />
		<edge from-layer="345" from-port="3" to-layer="347" to-port="0" />
		<edge from-layer="346" from-port="0" to-layer="347" to-port="1" />
		<edge from-layer="347" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="1" />
		<edge from-layer="349" from-port="2" to-layer="350" to-port="1" />
		<edge from-layer="350" from-port="2" to-layer="352" to-port="0" />
		<edge from-layer="350" from-port="2" to-layer="376" to-port="0" />
		<edge from-layer="351" from-port="0" to-layer="352" to-port="1" />
		<edge from-layer="352" from-port="2" to-layer="367" to-port="1" />
		<edge from-layer="353" from-port="0" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="367" to-port="2" />
		<edge from-layer="355" from-port="0" to-layer="364" to-port="0" />
		<edge from-layer="356" from-port="1" to-layer="359" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="359" to-port="1" />
		<edge from-layer="358" from-port="0" to-layer="359" to-port="2" />
		<edge from-layer="359" from-port="3" to-layer="361" to-port="0" />
		<edge from-layer="360" from-port="0" to-layer="361" to-port="1" />
		<edge from-layer="361" from-port="2" to-layer="363" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="364" to-port="1" />
		<edge from-layer="364" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="364" from-port="2" to-layer="366" to-port="0" />
		<edge from-layer="365" from-port="0" to-layer="366" to-port="1" />
		<edge from-layer="366" from-port="2" to-layer="367" to-port="3" />
		<edge from-layer="367" from-port="4" to-layer="368" to-port="0" />
		<edge from-layer="368" from-port="1" to-layer="388" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="387" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="372" to-port="0" />
		<edge from-layer="371" from-port="0" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="373" from-port="0" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="381" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="376" to-port="1" />
		<edge from-layer="376" from-port="2" to-layer="381" to-port="1" />
		<edge from-layer="377" from-port="0" to-layer="378" to-port="1" />
		<edge from-layer="378" from-port="2" to-layer="381" to-port="2" />
		<edge from-layer="379" from-port="0" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="381" to-port="3" />
		<edge from-layer="381" from-port="4" to-layer="382" to-port="0" />
		<edge from-layer="382" from-port="1" to-layer="385" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="385" to-port="1" />
		<edge from-layer="384" from-port="0" to-layer="385" to-port="2" />
		<edge from-layer="385" from-port="3" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="387" to-port="1" />
		<edge from-layer="387" from-port="2" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="2" to-layer="390" to-port="0" />
		<edge from-layer="389" from-port="0" to-layer="390" to-port="1" />
		<edge from-layer="390" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="395" to-port="1" />
		<edge from-layer="392" from-port="0" to-layer="395" to-port="2" />
		<edge from-layer="393" from-port="0" to-layer="395" to-port="3" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="4" />
		<edge from-layer="395" from-port="5" to-layer="397" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="397" to-port="1" />
		<edge from-layer="397" from-port="2" to-layer="399" to-port="0" />
		<edge from-layer="398" from-port="0" to-layer="399" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="400" to-port="0" />
		<edge from-layer="400" from-port="1" to-layer="402" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="3" to-layer="404" to-port="2" />
		<edge from-layer="402" from-port="2" to-layer="404" to-port="1" />
		<edge from-layer="403" from-port="0" to-layer="404" to-port="3" />
		<edge from-layer="404" from-port="4" to-layer="405" to-port="0" />
		<edge from-layer="405" from-port="2" to-layer="406" to-port="0" />
		<edge from-layer="406" from-port="5" to-layer="408" to-port="0" />
		<edge from-layer="406" from-port="5" to-layer="407" to-port="0" />
		<edge from-layer="407" from-port="1" to-layer="408" to-port="1" />
		<edge from-layer="408" from-port="2" to-layer="409" to-port="0" />
		<edge from-layer="409" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="410" from-port="5" to-layer="412" to-port="0" />
		<edge from-layer="410" from-port="5" to-layer="411" to-port="0" />
		<edge from-layer="411" from-port="1" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="417" to-port="0" />
		<edge from-layer="412" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="413" from-port="2" to-layer="414" to-port="0" />
		<edge from-layer="414" from-port="5" to-layer="415" to-port="0" />
		<edge from-layer="414" from-port="5" to-layer="416" to-port="0" />
		<edge from-layer="415" from-port="1" to-layer="416" to-port="1" />
		<edge from-layer="416" from-port="2" to-layer="430" to-port="0" />
		<edge from-layer="417" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="418" from-port="5" to-layer="420" to-port="0" />
		<edge from-layer="418" from-port="5" to-layer="419" to-port="0" />
		<edge from-layer="419" from-port="1" to-layer="420" to-port="1" />
		<edge from-layer="420" from-port="2" to-layer="421" to-port="0" />
		<edge from-layer="420" from-port="2" to-layer="429" to-port="0" />
		<edge from-layer="420" from-port="2" to-layer="430" to-port="1" />
		<edge from-layer="421" from-port="2" to-layer="422" to-port="0" />
		<edge from-layer="422" from-port="5" to-layer="423" to-port="0" />
		<edge from-layer="422" from-port="5" to-layer="424" to-port="0" />
		<edge from-layer="423" from-port="1" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="425" from-port="2" to-layer="426" to-port="0" />
		<edge from-layer="426" from-port="5" to-layer="428" to-port="0" />
		<edge from-layer="426" from-port="5" to-layer="427" to-port="0" />
		<edge from-layer="427" from-port="1" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="429" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="430" to-port="2" />
		<edge from-layer="430" from-port="3" to-layer="431" to-port="0" />
		<edge from-layer="431" from-port="2" to-layer="432" to-port="0" />
		<edge from-layer="432" from-port="5" to-layer="433" to-port="0" />
		<edge from-layer="432" from-port="5" to-layer="434" to-port="0" />
		<edge from-layer="433" from-port="1" to-layer="434" to-port="1" />
		<edge from-layer="434" from-port="2" to-layer="435" to-port="0" />
		<edge from-layer="435" from-port="2" to-layer="436" to-port="0" />
		<edge from-layer="436" from-port="5" to-layer="438" to-port="0" />
		<edge from-layer="436" from-port="5" to-layer="437" to-port="0" />
		<edge from-layer="437" from-port="1" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="438" from-port="2" to-layer="439" to-port="0" />
		<edge from-layer="439" from-port="2" to-layer="440" to-port="0" />
		<edge from-layer="440" from-port="5" to-layer="441" to-port="0" />
		<edge from-layer="440" from-port="5" to-layer="442" to-port="0" />
		<edge from-layer="441" from-port="1" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="465" to-port="0" />
		<edge from-layer="443" from-port="2" to-layer="444" to-port="0" />
		<edge from-layer="444" from-port="5" to-layer="445" to-port="0" />
		<edge from-layer="444" from-port="5" to-layer="446" to-port="0" />
		<edge from-layer="445" from-port="1" to-layer="446" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="465" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="455" to-port="0" />
		<edge from-layer="446" from-port="2" to-layer="447" to-port="0" />
		<edge from-layer="447" from-port="2" to-layer="448" to-port="0" />
		<edge from-layer="448" from-port="5" to-layer="449" to-port="0" />
		<edge from-layer="448" from-port="5" to-layer="450" to-port="0" />
		<edge from-layer="449" from-port="1" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="451" to-port="0" />
		<edge from-layer="451" from-port="2" to-layer="452" to-port="0" />
		<edge from-layer="452" from-port="5" to-layer="453" to-port="0" />
		<edge from-layer="452" from-port="5" to-layer="454" to-port="0" />
		<edge from-layer="453" from-port="1" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="464" to-port="0" />
		<edge from-layer="455" from-port="2" to-layer="465" to-port="2" />
		<edge from-layer="455" from-port="2" to-layer="456" to-port="0" />
		<edge from-layer="456" from-port="2" to-layer="457" to-port="0" />
		<edge from-layer="457" from-port="5" to-layer="459" to-port="0" />
		<edge from-layer="457" from-port="5" to-layer="458" to-port="0" />
		<edge from-layer="458" from-port="1" to-layer="459" to-port="1" />
		<edge from-layer="459" from-port="2" to-layer="460" to-port="0" />
		<edge from-layer="460" from-port="2" to-layer="461" to-port="0" />
		<edge from-layer="461" from-port="5" to-layer="462" to-port="0" />
		<edge from-layer="461" from-port="5" to-layer="463" to-port="0" />
		<edge from-layer="462" from-port="1" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="465" to-port="3" />
		<edge from-layer="465" from-port="4" to-layer="466" to-port="0" />
		<edge from-layer="466" from-port="2" to-layer="467" to-port="0" />
		<edge from-layer="467" from-port="5" to-layer="469" to-port="0" />
		<edge from-layer="467" from-port="5" to-layer="468" to-port="0" />
		<edge from-layer="468" from-port="1" to-layer="469" to-port="1" />
		<edge from-layer="469" from-port="2" to-layer="573" to-port="1" />
		<edge from-layer="469" from-port="2" to-layer="470" to-port="0" />
		<edge from-layer="470" from-port="2" to-layer="471" to-port="0" />
		<edge from-layer="471" from-port="5" to-layer="472" to-port="0" />
		<edge from-layer="471" from-port="5" to-layer="473" to-port="0" />
		<edge from-layer="472" from-port="1" to-layer="473" to-port="1" />
		<edge from-layer="473" from-port="2" to-layer="478" to-port="0" />
		<edge from-layer="473" from-port="2" to-layer="474" to-port="0" />
		<edge from-layer="474" from-port="2" to-layer="475" to-port="0" />
		<edge from-layer="475" from-port="5" to-layer="476" to-port="0" />
		<edge from-layer="475" from-port="5" to-layer="477" to-port="0" />
		<edge from-layer="476" from-port="1" to-layer="477" to-port="1" />
		<edge from-layer="477" from-port="2" to-layer="500" to-port="0" />
		<edge from-layer="478" from-port="2" to-layer="479" to-port="0" />
		<edge from-layer="479" from-port="5" to-layer="480" to-port="0" />
		<edge from-layer="479" from-port="5" to-layer="481" to-port="0" />
		<edge from-layer="480" from-port="1" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="500" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="482" to-port="0" />
		<edge from-layer="481" from-port="2" to-layer="490" to-port="0" />
		<edge from-layer="482" from-port="2" to-layer="483" to-port="0" />
		<edge from-layer="483" from-port="5" to-layer="484" to-port="0" />
		<edge from-layer="483" from-port="5" to-layer="485" to-port="0" />
		<edge from-layer="484" from-port="1" to-layer="485" to-port="1" />
		<edge from-layer="485" from-port="2" to-layer="486" to-port="0" />
		<edge from-layer="486" from-port="2" to-layer="487" to-port="0" />
		<edge from-layer="487" from-port="5" to-layer="489" to-port="0" />
		<edge from-layer="487" from-port="5" to-layer="488" to-port="0" />
		<edge from-layer="488" from-port="1" to-layer="489" to-port="1" />
		<edge from-layer="489" from-port="2" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="500" to-port="2" />
		<edge from-layer="490" from-port="2" to-layer="499" to-port="0" />
		<edge from-layer="490" from-port="2" to-layer="491" to-port="0" />
		<edge from-layer="491" from-port="2" to-layer="492" to-port="0" />
		<edge from-layer="492" from-port="5" to-layer="493" to-port="0" />
		<edge from-layer="492" from-port="5" to-layer="494" to-port="0" />
		<edge from-layer="493" from-port="1" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="495" to-port="0" />
		<edge from-layer="495" from-port="2" to-layer="496" to-port="0" />
		<edge from-layer="496" from-port="5" to-layer="497" to-port="0" />
		<edge from-layer="496" from-port="5" to-layer="498" to-port="0" />
		<edge from-layer="497" from-port="1" to-layer="498" to-port="1" />
		<edge from-layer="498" from-port="2" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="500" to-port="3" />
		<edge from-layer="500" from-port="4" to-layer="501" to-port="0" />
		<edge from-layer="501" from-port="2" to-layer="502" to-port="0" />
		<edge from-layer="502" from-port="5" to-layer="503" to-port="0" />
		<edge from-layer="502" from-port="5" to-layer="504" to-port="0" />
		<edge from-layer="503" from-port="1" to-layer="504" to-port="1" />
		<edge from-layer="504" from-port="2" to-layer="505" to-port="0" />
		<edge from-layer="504" from-port="2" to-layer="547" to-port="1" />
		<edge from-layer="505" from-port="2" to-layer="506" to-port="0" />
		<edge from-layer="506" from-port="5" to-layer="507" to-port="0" />
		<edge from-layer="506" from-port="5" to-layer="508" to-port="0" />
		<edge from-layer="507" from-port="1" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="509" to-port="0" />
		<edge from-layer="508" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="509" from-port="2" to-layer="510" to-port="0" />
		<edge from-layer="510" from-port="5" to-layer="511" to-port="0" />
		<edge from-layer="510" from-port="5" to-layer="512" to-port="0" />
		<edge from-layer="511" from-port="1" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="513" from-port="2" to-layer="514" to-port="0" />
		<edge from-layer="514" from-port="5" to-layer="515" to-port="0" />
		<edge from-layer="514" from-port="5" to-layer="516" to-port="0" />
		<edge from-layer="515" from-port="1" to-layer="516" to-port="1" />
		<edge from-layer="516" from-port="2" to-layer="526" to-port="1" />
		<edge from-layer="516" from-port="2" to-layer="525" to-port="0" />
		<edge from-layer="516" from-port="2" to-layer="517" to-port="0" />
		<edge from-layer="517" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="518" from-port="5" to-layer="520" to-port="0" />
		<edge from-layer="518" from-port="5" to-layer="519" to-port="0" />
		<edge from-layer="519" from-port="1" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="521" from-port="2" to-layer="522" to-port="0" />
		<edge from-layer="522" from-port="5" to-layer="524" to-port="0" />
		<edge from-layer="522" from-port="5" to-layer="523" to-port="0" />
		<edge from-layer="523" from-port="1" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="525" to-port="1" />
		<edge from-layer="525" from-port="2" to-layer="526" to-port="2" />
		<edge from-layer="526" from-port="3" to-layer="527" to-port="0" />
		<edge from-layer="527" from-port="2" to-layer="528" to-port="0" />
		<edge from-layer="528" from-port="5" to-layer="529" to-port="0" />
		<edge from-layer="528" from-port="5" to-layer="530" to-port="0" />
		<edge from-layer="529" from-port="1" to-layer="530" to-port="1" />
		<edge from-layer="530" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="531" from-port="2" to-layer="532" to-port="0" />
		<edge from-layer="532" from-port="5" to-layer="533" to-port="0" />
		<edge from-layer="532" from-port="5" to-layer="534" to-port="0" />
		<edge from-layer="533" from-port="1" to-layer="534" to-port="1" />
		<edge from-layer="534" from-port="2" to-layer="535" to-port="0" />
		<edge from-layer="534" from-port="2" to-layer="538" to-port="0" />
		<edge from-layer="535" from-port="1" to-layer="536" to-port="0" />
		<edge from-layer="535" from-port="1" to-layer="538" to-port="1" />
		<edge from-layer="536" from-port="1" to-layer="537" to-port="0" />
		<edge from-layer="536" from-port="1" to-layer="538" to-port="2" />
		<edge from-layer="537" from-port="1" to-layer="538" to-port="3" />
		<edge from-layer="538" from-port="4" to-layer="539" to-port="0" />
		<edge from-layer="539" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="540" from-port="5" to-layer="542" to-port="0" />
		<edge from-layer="540" from-port="5" to-layer="541" to-port="0" />
		<edge from-layer="541" from-port="1" to-layer="542" to-port="1" />
		<edge from-layer="542" from-port="2" to-layer="703" to-port="1" />
		<edge from-layer="542" from-port="2" to-layer="546" to-port="0" />
		<edge from-layer="543" from-port="0" to-layer="545" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="545" to-port="1" />
		<edge from-layer="545" from-port="2" to-layer="546" to-port="1" />
		<edge from-layer="546" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="547" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="547" from-port="2" to-layer="548" to-port="0" />
		<edge from-layer="548" from-port="2" to-layer="549" to-port="0" />
		<edge from-layer="549" from-port="5" to-layer="550" to-port="0" />
		<edge from-layer="549" from-port="5" to-layer="551" to-port="0" />
		<edge from-layer="550" from-port="1" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="552" from-port="2" to-layer="553" to-port="0" />
		<edge from-layer="553" from-port="5" to-layer="555" to-port="0" />
		<edge from-layer="553" from-port="5" to-layer="554" to-port="0" />
		<edge from-layer="554" from-port="1" to-layer="555" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="564" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="556" to-port="0" />
		<edge from-layer="556" from-port="2" to-layer="557" to-port="0" />
		<edge from-layer="557" from-port="5" to-layer="559" to-port="0" />
		<edge from-layer="557" from-port="5" to-layer="558" to-port="0" />
		<edge from-layer="558" from-port="1" to-layer="559" to-port="1" />
		<edge from-layer="559" from-port="2" to-layer="560" to-port="0" />
		<edge from-layer="560" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="561" from-port="5" to-layer="562" to-port="0" />
		<edge from-layer="561" from-port="5" to-layer="563" to-port="0" />
		<edge from-layer="562" from-port="1" to-layer="563" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="564" to-port="2" />
		<edge from-layer="564" from-port="3" to-layer="565" to-port="0" />
		<edge from-layer="565" from-port="2" to-layer="566" to-port="0" />
		<edge from-layer="566" from-port="5" to-layer="568" to-port="0" />
		<edge from-layer="566" from-port="5" to-layer="567" to-port="0" />
		<edge from-layer="567" from-port="1" to-layer="568" to-port="1" />
		<edge from-layer="568" from-port="2" to-layer="572" to-port="0" />
		<edge from-layer="568" from-port="2" to-layer="638" to-port="1" />
		<edge from-layer="569" from-port="0" to-layer="571" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="572" to-port="1" />
		<edge from-layer="572" from-port="2" to-layer="573" to-port="0" />
		<edge from-layer="573" from-port="2" to-layer="574" to-port="0" />
		<edge from-layer="573" from-port="2" to-layer="578" to-port="0" />
		<edge from-layer="574" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="575" from-port="5" to-layer="577" to-port="0" />
		<edge from-layer="575" from-port="5" to-layer="576" to-port="0" />
		<edge from-layer="576" from-port="1" to-layer="577" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="590" to-port="0" />
		<edge from-layer="578" from-port="2" to-layer="579" to-port="0" />
		<edge from-layer="579" from-port="5" to-layer="580" to-port="0" />
		<edge from-layer="579" from-port="5" to-layer="581" to-port="0" />
		<edge from-layer="580" from-port="1" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="582" to-port="0" />
		<edge from-layer="581" from-port="2" to-layer="590" to-port="1" />
		<edge from-layer="582" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="583" from-port="5" to-layer="584" to-port="0" />
		<edge from-layer="583" from-port="5" to-layer="585" to-port="0" />
		<edge from-layer="584" from-port="1" to-layer="585" to-port="1" />
		<edge from-layer="585" from-port="2" to-layer="586" to-port="0" />
		<edge from-layer="586" from-port="2" to-layer="587" to-port="0" />
		<edge from-layer="587" from-port="5" to-layer="589" to-port="0" />
		<edge from-layer="587" from-port="5" to-layer="588" to-port="0" />
		<edge from-layer="588" from-port="1" to-layer="589" to-port="1" />
		<edge from-layer="589" from-port="2" to-layer="590" to-port="2" />
		<edge from-layer="590" from-port="3" to-layer="591" to-port="0" />
		<edge from-layer="591" from-port="2" to-layer="592" to-port="0" />
		<edge from-layer="592" from-port="5" to-layer="594" to-port="0" />
		<edge from-layer="592" from-port="5" to-layer="593" to-port="0" />
		<edge from-layer="593" from-port="1" to-layer="594" to-port="1" />
		<edge from-layer="594" from-port="2" to-layer="768" to-port="0" />
		<edge from-layer="594" from-port="2" to-layer="785" to-port="0" />
		<edge from-layer="594" from-port="2" to-layer="595" to-port="0" />
		<edge from-layer="594" from-port="2" to-layer="956" to-port="0" />
		<edge from-layer="594" from-port="2" to-layer="634" to-port="0" />
		<edge from-layer="595" from-port="2" to-layer="596" to-port="0" />
		<edge from-layer="596" from-port="5" to-layer="597" to-port="0" />
		<edge from-layer="596" from-port="5" to-layer="598" to-port="0" />
		<edge from-layer="597" from-port="1" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="599" to-port="0" />
		<edge from-layer="599" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="600" from-port="5" to-layer="601" to-port="0" />
		<edge from-layer="600" from-port="5" to-layer="602" to-port="0" />
		<edge from-layer="601" from-port="1" to-layer="602" to-port="1" />
		<edge from-layer="602" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="603" from-port="2" to-layer="613" to-port="0" />
		<edge from-layer="603" from-port="2" to-layer="606" to-port="0" />
		<edge from-layer="604" from-port="0" to-layer="610" to-port="0" />
		<edge from-layer="604" from-port="0" to-layer="611" to-port="0" />
		<edge from-layer="605" from-port="1" to-layer="611" to-port="1" />
		<edge from-layer="606" from-port="1" to-layer="607" to-port="0" />
		<edge from-layer="607" from-port="1" to-layer="609" to-port="0" />
		<edge from-layer="608" from-port="0" to-layer="609" to-port="1" />
		<edge from-layer="609" from-port="2" to-layer="610" to-port="1" />
		<edge from-layer="610" from-port="2" to-layer="611" to-port="2" />
		<edge from-layer="611" from-port="3" to-layer="612" to-port="1" />
		<edge from-layer="612" from-port="2" to-layer="613" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="615" to-port="0" />
		<edge from-layer="614" from-port="0" to-layer="615" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="615" from-port="2" to-layer="616" to-port="0" />
		<edge from-layer="616" from-port="1" to-layer="623" to-port="0" />
		<edge from-layer="616" from-port="1" to-layer="631" to-port="0" />
		<edge from-layer="617" from-port="0" to-layer="620" to-port="0" />
		<edge from-layer="617" from-port="0" to-layer="623" to-port="1" />
		<edge from-layer="618" from-port="0" to-layer="623" to-port="2" />
		<edge from-layer="619" from-port="0" to-layer="621" to-port="0" />
		<edge from-layer="620" from-port="1" to-layer="621" to-port="1" />
		<edge from-layer="621" from-port="2" to-layer="623" to-port="3" />
		<edge from-layer="622" from-port="0" to-layer="623" to-port="4" />
		<edge from-layer="623" from-port="5" to-layer="632" to-port="0" />
		<edge from-layer="624" from-port="0" to-layer="632" to-port="1" />
		<edge from-layer="625" from-port="0" to-layer="628" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="631" to-port="1" />
		<edge from-layer="626" from-port="0" to-layer="631" to-port="2" />
		<edge from-layer="627" from-port="0" to-layer="629" to-port="0" />
		<edge from-layer="628" from-port="1" to-layer="629" to-port="1" />
		<edge from-layer="629" from-port="2" to-layer="631" to-port="3" />
		<edge from-layer="630" from-port="0" to-layer="631" to-port="4" />
		<edge from-layer="631" from-port="5" to-layer="632" to-port="2" />
		<edge from-layer="632" from-port="3" to-layer="633" to-port="1" />
		<edge from-layer="633" from-port="2" to-layer="764" to-port="0" />
		<edge from-layer="634" from-port="2" to-layer="635" to-port="0" />
		<edge from-layer="635" from-port="5" to-layer="636" to-port="0" />
		<edge from-layer="635" from-port="5" to-layer="637" to-port="0" />
		<edge from-layer="636" from-port="1" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="638" to-port="0" />
		<edge from-layer="638" from-port="2" to-layer="639" to-port="0" />
		<edge from-layer="638" from-port="2" to-layer="643" to-port="0" />
		<edge from-layer="639" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="640" from-port="5" to-layer="641" to-port="0" />
		<edge from-layer="640" from-port="5" to-layer="642" to-port="0" />
		<edge from-layer="641" from-port="1" to-layer="642" to-port="1" />
		<edge from-layer="642" from-port="2" to-layer="655" to-port="0" />
		<edge from-layer="643" from-port="2" to-layer="644" to-port="0" />
		<edge from-layer="644" from-port="5" to-layer="645" to-port="0" />
		<edge from-layer="644" from-port="5" to-layer="646" to-port="0" />
		<edge from-layer="645" from-port="1" to-layer="646" to-port="1" />
		<edge from-layer="646" from-port="2" to-layer="647" to-port="0" />
		<edge from-layer="646" from-port="2" to-layer="655" to-port="1" />
		<edge from-layer="647" from-port="2" to-layer="648" to-port="0" />
		<edge from-layer="648" from-port="5" to-layer="650" to-port="0" />
		<edge from-layer="648" from-port="5" to-layer="649" to-port="0" />
		<edge from-layer="649" from-port="1" to-layer="650" to-port="1" />
		<edge from-layer="650" from-port="2" to-layer="651" to-port="0" />
		<edge from-layer="651" from-port="2" to-layer="652" to-port="0" />
		<edge from-layer="652" from-port="5" to-layer="654" to-port="0" />
		<edge from-layer="652" from-port="5" to-layer="653" to-port="0" />
		<edge from-layer="653" from-port="1" to-layer="654" to-port="1" />
		<edge from-layer="654" from-port="2" to-layer="655" to-port="2" />
		<edge from-layer="655" from-port="3" to-layer="656" to-port="0" />
		<edge from-layer="656" from-port="2" to-layer="657" to-port="0" />
		<edge from-layer="657" from-port="5" to-layer="659" to-port="0" />
		<edge from-layer="657" from-port="5" to-layer="658" to-port="0" />
		<edge from-layer="658" from-port="1" to-layer="659" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="660" to-port="0" />
		<edge from-layer="659" from-port="2" to-layer="827" to-port="0" />
		<edge from-layer="659" from-port="2" to-layer="699" to-port="0" />
		<edge from-layer="659" from-port="2" to-layer="844" to-port="0" />
		<edge from-layer="659" from-port="2" to-layer="995" to-port="0" />
		<edge from-layer="660" from-port="2" to-layer="661" to-port="0" />
		<edge from-layer="661" from-port="5" to-layer="663" to-port="0" />
		<edge from-layer="661" from-port="5" to-layer="662" to-port="0" />
		<edge from-layer="662" from-port="1" to-layer="663" to-port="1" />
		<edge from-layer="663" from-port="2" to-layer="664" to-port="0" />
		<edge from-layer="664" from-port="2" to-layer="665" to-port="0" />
		<edge from-layer="665" from-port="5" to-layer="666" to-port="0" />
		<edge from-layer="665" from-port="5" to-layer="667" to-port="0" />
		<edge from-layer="666" from-port="1" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="668" to-port="0" />
		<edge from-layer="668" from-port="2" to-layer="671" to-port="0" />
		<edge from-layer="668" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="669" from-port="0" to-layer="675" to-port="0" />
		<edge from-layer="669" from-port="0" to-layer="676" to-port="0" />
		<edge from-layer="670" from-port="1" to-layer="676" to-port="1" />
		<edge from-layer="671" from-port="1" to-layer="672" to-port="0" />
		<edge from-layer="672" from-port="1" to-layer="674" to-port="0" />
		<edge from-layer="673" from-port="0" to-layer="674" to-port="1" />
		<edge from-layer="674" from-port="2" to-layer="675" to-port="1" />
		<edge from-layer="675" from-port="2" to-layer="676" to-port="2" />
		<edge from-layer="676" from-port="3" to-layer="677" to-port="1" />
		<edge from-layer="677" from-port="2" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="680" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="680" to-port="1" />
		<edge from-layer="680" from-port="2" to-layer="681" to-port="0" />
		<edge from-layer="680" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="681" from-port="1" to-layer="688" to-port="0" />
		<edge from-layer="681" from-port="1" to-layer="696" to-port="0" />
		<edge from-layer="682" from-port="0" to-layer="688" to-port="1" />
		<edge from-layer="682" from-port="0" to-layer="685" to-port="0" />
		<edge from-layer="683" from-port="0" to-layer="688" to-port="2" />
		<edge from-layer="684" from-port="0" to-layer="686" to-port="0" />
		<edge from-layer="685" from-port="1" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="688" to-port="3" />
		<edge from-layer="687" from-port="0" to-layer="688" to-port="4" />
		<edge from-layer="688" from-port="5" to-layer="697" to-port="0" />
		<edge from-layer="689" from-port="0" to-layer="697" to-port="1" />
		<edge from-layer="690" from-port="0" to-layer="696" to-port="1" />
		<edge from-layer="690" from-port="0" to-layer="693" to-port="0" />
		<edge from-layer="691" from-port="0" to-layer="696" to-port="2" />
		<edge from-layer="692" from-port="0" to-layer="694" to-port="0" />
		<edge from-layer="693" from-port="1" to-layer="694" to-port="1" />
		<edge from-layer="694" from-port="2" to-layer="696" to-port="3" />
		<edge from-layer="695" from-port="0" to-layer="696" to-port="4" />
		<edge from-layer="696" from-port="5" to-layer="697" to-port="2" />
		<edge from-layer="697" from-port="3" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="764" to-port="1" />
		<edge from-layer="699" from-port="2" to-layer="700" to-port="0" />
		<edge from-layer="700" from-port="5" to-layer="702" to-port="0" />
		<edge from-layer="700" from-port="5" to-layer="701" to-port="0" />
		<edge from-layer="701" from-port="1" to-layer="702" to-port="1" />
		<edge from-layer="702" from-port="2" to-layer="703" to-port="0" />
		<edge from-layer="703" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="703" from-port="2" to-layer="708" to-port="0" />
		<edge from-layer="704" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="705" from-port="5" to-layer="706" to-port="0" />
		<edge from-layer="705" from-port="5" to-layer="707" to-port="0" />
		<edge from-layer="706" from-port="1" to-layer="707" to-port="1" />
		<edge from-layer="707" from-port="2" to-layer="720" to-port="0" />
		<edge from-layer="708" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="709" from-port="5" to-layer="711" to-port="0" />
		<edge from-layer="709" from-port="5" to-layer="710" to-port="0" />
		<edge from-layer="710" from-port="1" to-layer="711" to-port="1" />
		<edge from-layer="711" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="711" from-port="2" to-layer="720" to-port="1" />
		<edge from-layer="712" from-port="2" to-layer="713" to-port="0" />
		<edge from-layer="713" from-port="5" to-layer="714" to-port="0" />
		<edge from-layer="713" from-port="5" to-layer="715" to-port="0" />
		<edge from-layer="714" from-port="1" to-layer="715" to-port="1" />
		<edge from-layer="715" from-port="2" to-layer="716" to-port="0" />
		<edge from-layer="716" from-port="2" to-layer="717" to-port="0" />
		<edge from-layer="717" from-port="5" to-layer="718" to-port="0" />
		<edge from-layer="717" from-port="5" to-layer="719" to-port="0" />
		<edge from-layer="718" from-port="1" to-layer="719" to-port="1" />
		<edge from-layer="719" from-port="2" to-layer="720" to-port="2" />
		<edge from-layer="720" from-port="3" to-layer="721" to-port="0" />
		<edge from-layer="721" from-port="2" to-layer="722" to-port="0" />
		<edge from-layer="722" from-port="5" to-layer="724" to-port="0" />
		<edge from-layer="722" from-port="5" to-layer="723" to-port="0" />
		<edge from-layer="723" from-port="1" to-layer="724" to-port="1" />
		<edge from-layer="724" from-port="2" to-layer="1034" to-port="0" />
		<edge from-layer="724" from-port="2" to-layer="725" to-port="0" />
		<edge from-layer="724" from-port="2" to-layer="903" to-port="0" />
		<edge from-layer="724" from-port="2" to-layer="886" to-port="0" />
		<edge from-layer="725" from-port="2" to-layer="726" to-port="0" />
		<edge from-layer="726" from-port="5" to-layer="728" to-port="0" />
		<edge from-layer="726" from-port="5" to-layer="727" to-port="0" />
		<edge from-layer="727" from-port="1" to-layer="728" to-port="1" />
		<edge from-layer="728" from-port="2" to-layer="729" to-port="0" />
		<edge from-layer="729" from-port="2" to-layer="730" to-port="0" />
		<edge from-layer="730" from-port="5" to-layer="732" to-port="0" />
		<edge from-layer="730" from-port="5" to-layer="731" to-port="0" />
		<edge from-layer="731" from-port="1" to-layer="732" to-port="1" />
		<edge from-layer="732" from-port="2" to-layer="733" to-port="0" />
		<edge from-layer="733" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="733" from-port="2" to-layer="743" to-port="0" />
		<edge from-layer="734" from-port="0" to-layer="740" to-port="0" />
		<edge from-layer="734" from-port="0" to-layer="741" to-port="0" />
		<edge from-layer="735" from-port="1" to-layer="741" to-port="1" />
		<edge from-layer="736" from-port="1" to-layer="737" to-port="0" />
		<edge from-layer="737" from-port="1" to-layer="739" to-port="0" />
		<edge from-layer="738" from-port="0" to-layer="739" to-port="1" />
		<edge from-layer="739" from-port="2" to-layer="740" to-port="1" />
		<edge from-layer="740" from-port="2" to-layer="741" to-port="2" />
		<edge from-layer="741" from-port="3" to-layer="742" to-port="1" />
		<edge from-layer="742" from-port="2" to-layer="743" to-port="1" />
		<edge from-layer="743" from-port="2" to-layer="745" to-port="0" />
		<edge from-layer="744" from-port="0" to-layer="745" to-port="1" />
		<edge from-layer="745" from-port="2" to-layer="746" to-port="0" />
		<edge from-layer="745" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="746" from-port="1" to-layer="753" to-port="0" />
		<edge from-layer="746" from-port="1" to-layer="761" to-port="0" />
		<edge from-layer="747" from-port="0" to-layer="750" to-port="0" />
		<edge from-layer="747" from-port="0" to-layer="753" to-port="1" />
		<edge from-layer="748" from-port="0" to-layer="753" to-port="2" />
		<edge from-layer="749" from-port="0" to-layer="751" to-port="0" />
		<edge from-layer="750" from-port="1" to-layer="751" to-port="1" />
		<edge from-layer="751" from-port="2" to-layer="753" to-port="3" />
		<edge from-layer="752" from-port="0" to-layer="753" to-port="4" />
		<edge from-layer="753" from-port="5" to-layer="762" to-port="0" />
		<edge from-layer="754" from-port="0" to-layer="762" to-port="1" />
		<edge from-layer="755" from-port="0" to-layer="758" to-port="0" />
		<edge from-layer="755" from-port="0" to-layer="761" to-port="1" />
		<edge from-layer="756" from-port="0" to-layer="761" to-port="2" />
		<edge from-layer="757" from-port="0" to-layer="759" to-port="0" />
		<edge from-layer="758" from-port="1" to-layer="759" to-port="1" />
		<edge from-layer="759" from-port="2" to-layer="761" to-port="3" />
		<edge from-layer="760" from-port="0" to-layer="761" to-port="4" />
		<edge from-layer="761" from-port="5" to-layer="762" to-port="2" />
		<edge from-layer="762" from-port="3" to-layer="763" to-port="1" />
		<edge from-layer="763" from-port="2" to-layer="764" to-port="2" />
		<edge from-layer="764" from-port="3" to-layer="765" to-port="0" />
		<edge from-layer="765" from-port="1" to-layer="766" to-port="0" />
		<edge from-layer="766" from-port="1" to-layer="1140" to-port="0" />
		<edge from-layer="767" from-port="0" to-layer="774" to-port="0" />
		<edge from-layer="768" from-port="1" to-layer="771" to-port="0" />
		<edge from-layer="769" from-port="0" to-layer="771" to-port="1" />
		<edge from-layer="770" from-port="0" to-layer="771" to-port="2" />
		<edge from-layer="771" from-port="3" to-layer="772" to-port="0" />
		<edge from-layer="772" from-port="1" to-layer="774" to-port="1" />
		<edge from-layer="773" from-port="0" to-layer="774" to-port="2" />
		<edge from-layer="774" from-port="3" to-layer="775" to-port="0" />
		<edge from-layer="775" from-port="1" to-layer="777" to-port="0" />
		<edge from-layer="776" from-port="0" to-layer="777" to-port="1" />
		<edge from-layer="777" from-port="2" to-layer="779" to-port="0" />
		<edge from-layer="778" from-port="0" to-layer="779" to-port="1" />
		<edge from-layer="779" from-port="2" to-layer="783" to-port="0" />
		<edge from-layer="779" from-port="2" to-layer="781" to-port="0" />
		<edge from-layer="780" from-port="0" to-layer="782" to-port="0" />
		<edge from-layer="781" from-port="1" to-layer="798" to-port="1" />
		<edge from-layer="781" from-port="1" to-layer="782" to-port="1" />
		<edge from-layer="782" from-port="2" to-layer="783" to-port="1" />
		<edge from-layer="783" from-port="2" to-layer="799" to-port="0" />
		<edge from-layer="784" from-port="0" to-layer="791" to-port="0" />
		<edge from-layer="785" from-port="1" to-layer="788" to-port="0" />
		<edge from-layer="786" from-port="0" to-layer="788" to-port="1" />
		<edge from-layer="787" from-port="0" to-layer="788" to-port="2" />
		<edge from-layer="788" from-port="3" to-layer="789" to-port="0" />
		<edge from-layer="789" from-port="1" to-layer="791" to-port="1" />
		<edge from-layer="790" from-port="0" to-layer="791" to-port="2" />
		<edge from-layer="791" from-port="3" to-layer="792" to-port="0" />
		<edge from-layer="792" from-port="1" to-layer="794" to-port="0" />
		<edge from-layer="793" from-port="0" to-layer="794" to-port="1" />
		<edge from-layer="794" from-port="2" to-layer="796" to-port="0" />
		<edge from-layer="795" from-port="0" to-layer="796" to-port="1" />
		<edge from-layer="796" from-port="2" to-layer="804" to-port="0" />
		<edge from-layer="796" from-port="2" to-layer="797" to-port="0" />
		<edge from-layer="797" from-port="1" to-layer="803" to-port="0" />
		<edge from-layer="797" from-port="1" to-layer="798" to-port="0" />
		<edge from-layer="798" from-port="2" to-layer="799" to-port="1" />
		<edge from-layer="798" from-port="2" to-layer="805" to-port="1" />
		<edge from-layer="799" from-port="2" to-layer="809" to-port="0" />
		<edge from-layer="799" from-port="2" to-layer="801" to-port="0" />
		<edge from-layer="800" from-port="0" to-layer="801" to-port="1" />
		<edge from-layer="801" from-port="2" to-layer="813" to-port="0" />
		<edge from-layer="802" from-port="0" to-layer="803" to-port="1" />
		<edge from-layer="803" from-port="2" to-layer="804" to-port="1" />
		<edge from-layer="804" from-port="2" to-layer="805" to-port="0" />
		<edge from-layer="805" from-port="2" to-layer="807" to-port="0" />
		<edge from-layer="806" from-port="0" to-layer="807" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="813" to-port="1" />
		<edge from-layer="808" from-port="0" to-layer="810" to-port="0" />
		<edge from-layer="809" from-port="1" to-layer="810" to-port="1" />
		<edge from-layer="810" from-port="2" to-layer="812" to-port="0" />
		<edge from-layer="811" from-port="0" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="813" to-port="2" />
		<edge from-layer="813" from-port="3" to-layer="814" to-port="0" />
		<edge from-layer="813" from-port="3" to-layer="823" to-port="0" />
		<edge from-layer="814" from-port="1" to-layer="818" to-port="0" />
		<edge from-layer="815" from-port="0" to-layer="818" to-port="1" />
		<edge from-layer="816" from-port="0" to-layer="818" to-port="2" />
		<edge from-layer="817" from-port="0" to-layer="818" to-port="3" />
		<edge from-layer="818" from-port="4" to-layer="820" to-port="0" />
		<edge from-layer="819" from-port="0" to-layer="820" to-port="1" />
		<edge from-layer="820" from-port="2" to-layer="822" to-port="0" />
		<edge from-layer="821" from-port="0" to-layer="822" to-port="1" />
		<edge from-layer="822" from-port="2" to-layer="823" to-port="1" />
		<edge from-layer="823" from-port="2" to-layer="825" to-port="0" />
		<edge from-layer="824" from-port="0" to-layer="825" to-port="1" />
		<edge from-layer="825" from-port="2" to-layer="944" to-port="0" />
		<edge from-layer="826" from-port="0" to-layer="833" to-port="0" />
		<edge from-layer="827" from-port="1" to-layer="830" to-port="0" />
		<edge from-layer="828" from-port="0" to-layer="830" to-port="1" />
		<edge from-layer="829" from-port="0" to-layer="830" to-port="2" />
		<edge from-layer="830" from-port="3" to-layer="831" to-port="0" />
		<edge from-layer="831" from-port="1" to-layer="833" to-port="1" />
		<edge from-layer="832" from-port="0" to-layer="833" to-port="2" />
		<edge from-layer="833" from-port="3" to-layer="834" to-port="0" />
		<edge from-layer="834" from-port="1" to-layer="836" to-port="0" />
		<edge from-layer="835" from-port="0" to-layer="836" to-port="1" />
		<edge from-layer="836" from-port="2" to-layer="838" to-port="0" />
		<edge from-layer="837" from-port="0" to-layer="838" to-port="1" />
		<edge from-layer="838" from-port="2" to-layer="840" to-port="0" />
		<edge from-layer="838" from-port="2" to-layer="842" to-port="0" />
		<edge from-layer="839" from-port="0" to-layer="841" to-port="0" />
		<edge from-layer="840" from-port="1" to-layer="857" to-port="1" />
		<edge from-layer="840" from-port="1" to-layer="841" to-port="1" />
		<edge from-layer="841" from-port="2" to-layer="842" to-port="1" />
		<edge from-layer="842" from-port="2" to-layer="858" to-port="0" />
		<edge from-layer="843" from-port="0" to-layer="850" to-port="0" />
		<edge from-layer="844" from-port="1" to-layer="847" to-port="0" />
		<edge from-layer="845" from-port="0" to-layer="847" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="847" to-port="2" />
		<edge from-layer="847" from-port="3" to-layer="848" to-port="0" />
		<edge from-layer="848" from-port="1" to-layer="850" to-port="1" />
		<edge from-layer="849" from-port="0" to-layer="850" to-port="2" />
		<edge from-layer="850" from-port="3" to-layer="851" to-port="0" />
		<edge from-layer="851" from-port="1" to-layer="853" to-port="0" />
		<edge from-layer="852" from-port="0" to-layer="853" to-port="1" />
		<edge from-layer="853" from-port="2" to-layer="855" to-port="0" />
		<edge from-layer="854" from-port="0" to-layer="855" to-port="1" />
		<edge from-layer="855" from-port="2" to-layer="856" to-port="0" />
		<edge from-layer="855" from-port="2" to-layer="863" to-port="0" />
		<edge from-layer="856" from-port="1" to-layer="857" to-port="0" />
		<edge from-layer="856" from-port="1" to-layer="862" to-port="0" />
		<edge from-layer="857" from-port="2" to-layer="858" to-port="1" />
		<edge from-layer="857" from-port="2" to-layer="864" to-port="1" />
		<edge from-layer="858" from-port="2" to-layer="860" to-port="0" />
		<edge from-layer="858" from-port="2" to-layer="868" to-port="0" />
		<edge from-layer="859" from-port="0" to-layer="860" to-port="1" />
		<edge from-layer="860" from-port="2" to-layer="872" to-port="0" />
		<edge from-layer="861" from-port="0" to-layer="862" to-port="1" />
		<edge from-layer="862" from-port="2" to-layer="863" to-port="1" />
		<edge from-layer="863" from-port="2" to-layer="864" to-port="0" />
		<edge from-layer="864" from-port="2" to-layer="866" to-port="0" />
		<edge from-layer="865" from-port="0" to-layer="866" to-port="1" />
		<edge from-layer="866" from-port="2" to-layer="872" to-port="1" />
		<edge from-layer="867" from-port="0" to-layer="869" to-port="0" />
		<edge from-layer="868" from-port="1" to-layer="869" to-port="1" />
		<edge from-layer="869" from-port="2" to-layer="871" to-port="0" />
		<edge from-layer="870" from-port="0" to-layer="871" to-port="1" />
		<edge from-layer="871" from-port="2" to-layer="872" to-port="2" />
		<edge from-layer="872" from-port="3" to-layer="873" to-port="0" />
		<edge from-layer="872" from-port="3" to-layer="882" to-port="0" />
		<edge from-layer="873" from-port="1" to-layer="877" to-port="0" />
		<edge from-layer="874" from-port="0" to-layer="877" to-port="1" />
		<edge from-layer="875" from-port="0" to-layer="877" to-port="2" />
		<edge from-layer="876" from-port="0" to-layer="877" to-port="3" />
		<edge from-layer="877" from-port="4" to-layer="879" to-port="0" />
		<edge from-layer="878" from-port="0" to-layer="879" to-port="1" />
		<edge from-layer="879" from-port="2" to-layer="881" to-port="0" />
		<edge from-layer="880" from-port="0" to-layer="881" to-port="1" />
		<edge from-layer="881" from-port="2" to-layer="882" to-port="1" />
		<edge from-layer="882" from-port="2" to-layer="884" to-port="0" />
		<edge from-layer="883" from-port="0" to-layer="884" to-port="1" />
		<edge from-layer="884" from-port="2" to-layer="944" to-port="1" />
		<edge from-layer="885" from-port="0" to-layer="892" to-port="0" />
		<edge from-layer="886" from-port="1" to-layer="889" to-port="0" />
		<edge from-layer="887" from-port="0" to-layer="889" to-port="1" />
		<edge from-layer="888" from-port="0" to-layer="889" to-port="2" />
		<edge from-layer="889" from-port="3" to-layer="890" to-port="0" />
		<edge from-layer="890" from-port="1" to-layer="892" to-port="1" />
		<edge from-layer="891" from-port="0" to-layer="892" to-port="2" />
		<edge from-layer="892" from-port="3" to-layer="893" to-port="0" />
		<edge from-layer="893" from-port="1" to-layer="895" to-port="0" />
		<edge from-layer="894" from-port="0" to-layer="895" to-port="1" />
		<edge from-layer="895" from-port="2" to-layer="897" to-port="0" />
		<edge from-layer="896" from-port="0" to-layer="897" to-port="1" />
		<edge from-layer="897" from-port="2" to-layer="899" to-port="0" />
		<edge from-layer="897" from-port="2" to-layer="901" to-port="0" />
		<edge from-layer="898" from-port="0" to-layer="900" to-port="0" />
		<edge from-layer="899" from-port="1" to-layer="916" to-port="1" />
		<edge from-layer="899" from-port="1" to-layer="900" to-port="1" />
		<edge from-layer="900" from-port="2" to-layer="901" to-port="1" />
		<edge from-layer="901" from-port="2" to-layer="917" to-port="0" />
		<edge from-layer="902" from-port="0" to-layer="909" to-port="0" />
		<edge from-layer="903" from-port="1" to-layer="906" to-port="0" />
		<edge from-layer="904" from-port="0" to-layer="906" to-port="1" />
		<edge from-layer="905" from-port="0" to-layer="906" to-port="2" />
		<edge from-layer="906" from-port="3" to-layer="907" to-port="0" />
		<edge from-layer="907" from-port="1" to-layer="909" to-port="1" />
		<edge from-layer="908" from-port="0" to-layer="909" to-port="2" />
		<edge from-layer="909" from-port="3" to-layer="910" to-port="0" />
		<edge from-layer="910" from-port="1" to-layer="912" to-port="0" />
		<edge from-layer="911" from-port="0" to-layer="912" to-port="1" />
		<edge from-layer="912" from-port="2" to-layer="914" to-port="0" />
		<edge from-layer="913" from-port="0" to-layer="914" to-port="1" />
		<edge from-layer="914" from-port="2" to-layer="915" to-port="0" />
		<edge from-layer="914" from-port="2" to-layer="922" to-port="0" />
		<edge from-layer="915" from-port="1" to-layer="921" to-port="0" />
		<edge from-layer="915" from-port="1" to-layer="916" to-port="0" />
		<edge from-layer="916" from-port="2" to-layer="917" to-port="1" />
		<edge from-layer="916" from-port="2" to-layer="923" to-port="1" />
		<edge from-layer="917" from-port="2" to-layer="919" to-port="0" />
		<edge from-layer="917" from-port="2" to-layer="927" to-port="0" />
		<edge from-layer="918" from-port="0" to-layer="919" to-port="1" />
		<edge from-layer="919" from-port="2" to-layer="931" to-port="0" />
		<edge from-layer="920" from-port="0" to-layer="921" to-port="1" />
		<edge from-layer="921" from-port="2" to-layer="922" to-port="1" />
		<edge from-layer="922" from-port="2" to-layer="923" to-port="0" />
		<edge from-layer="923" from-port="2" to-layer="925" to-port="0" />
		<edge from-layer="924" from-port="0" to-layer="925" to-port="1" />
		<edge from-layer="925" from-port="2" to-layer="931" to-port="1" />
		<edge from-layer="926" from-port="0" to-layer="928" to-port="0" />
		<edge from-layer="927" from-port="1" to-layer="928" to-port="1" />
		<edge from-layer="928" from-port="2" to-layer="930" to-port="0" />
		<edge from-layer="929" from-port="0" to-layer="930" to-port="1" />
		<edge from-layer="930" from-port="2" to-layer="931" to-port="2" />
		<edge from-layer="931" from-port="3" to-layer="941" to-port="0" />
		<edge from-layer="931" from-port="3" to-layer="932" to-port="0" />
		<edge from-layer="932" from-port="1" to-layer="936" to-port="0" />
		<edge from-layer="933" from-port="0" to-layer="936" to-port="1" />
		<edge from-layer="934" from-port="0" to-layer="936" to-port="2" />
		<edge from-layer="935" from-port="0" to-layer="936" to-port="3" />
		<edge from-layer="936" from-port="4" to-layer="938" to-port="0" />
		<edge from-layer="937" from-port="0" to-layer="938" to-port="1" />
		<edge from-layer="938" from-port="2" to-layer="940" to-port="0" />
		<edge from-layer="939" from-port="0" to-layer="940" to-port="1" />
		<edge from-layer="940" from-port="2" to-layer="941" to-port="1" />
		<edge from-layer="941" from-port="2" to-layer="943" to-port="0" />
		<edge from-layer="942" from-port="0" to-layer="943" to-port="1" />
		<edge from-layer="943" from-port="2" to-layer="944" to-port="2" />
		<edge from-layer="944" from-port="3" to-layer="1116" to-port="0" />
		<edge from-layer="944" from-port="3" to-layer="955" to-port="0" />
		<edge from-layer="945" from-port="0" to-layer="946" to-port="1" />
		<edge from-layer="946" from-port="2" to-layer="955" to-port="1" />
		<edge from-layer="947" from-port="0" to-layer="1108" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="1121" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="1125" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="1129" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="1135" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="949" to-port="0" />
		<edge from-layer="948" from-port="0" to-layer="949" to-port="1" />
		<edge from-layer="949" from-port="2" to-layer="955" to-port="2" />
		<edge from-layer="950" from-port="0" to-layer="1113" to-port="0" />
		<edge from-layer="950" from-port="0" to-layer="1115" to-port="0" />
		<edge from-layer="950" from-port="0" to-layer="1123" to-port="0" />
		<edge from-layer="950" from-port="0" to-layer="1133" to-port="0" />
		<edge from-layer="950" from-port="0" to-layer="952" to-port="0" />
		<edge from-layer="950" from-port="0" to-layer="954" to-port="0" />
		<edge from-layer="951" from-port="0" to-layer="952" to-port="1" />
		<edge from-layer="952" from-port="2" to-layer="955" to-port="3" />
		<edge from-layer="953" from-port="0" to-layer="954" to-port="1" />
		<edge from-layer="954" from-port="2" to-layer="955" to-port="4" />
		<edge from-layer="955" from-port="5" to-layer="1127" to-port="0" />
		<edge from-layer="955" from-port="5" to-layer="1137" to-port="0" />
		<edge from-layer="956" from-port="2" to-layer="957" to-port="0" />
		<edge from-layer="957" from-port="5" to-layer="958" to-port="0" />
		<edge from-layer="957" from-port="5" to-layer="959" to-port="0" />
		<edge from-layer="958" from-port="1" to-layer="959" to-port="1" />
		<edge from-layer="959" from-port="2" to-layer="960" to-port="0" />
		<edge from-layer="960" from-port="2" to-layer="961" to-port="0" />
		<edge from-layer="961" from-port="5" to-layer="962" to-port="0" />
		<edge from-layer="961" from-port="5" to-layer="963" to-port="0" />
		<edge from-layer="962" from-port="1" to-layer="963" to-port="1" />
		<edge from-layer="963" from-port="2" to-layer="964" to-port="0" />
		<edge from-layer="964" from-port="2" to-layer="974" to-port="0" />
		<edge from-layer="964" from-port="2" to-layer="967" to-port="0" />
		<edge from-layer="965" from-port="0" to-layer="971" to-port="0" />
		<edge from-layer="965" from-port="0" to-layer="972" to-port="0" />
		<edge from-layer="966" from-port="1" to-layer="972" to-port="1" />
		<edge from-layer="967" from-port="1" to-layer="968" to-port="0" />
		<edge from-layer="968" from-port="1" to-layer="970" to-port="0" />
		<edge from-layer="969" from-port="0" to-layer="970" to-port="1" />
		<edge from-layer="970" from-port="2" to-layer="971" to-port="1" />
		<edge from-layer="971" from-port="2" to-layer="972" to-port="2" />
		<edge from-layer="972" from-port="3" to-layer="973" to-port="1" />
		<edge from-layer="973" from-port="2" to-layer="974" to-port="1" />
		<edge from-layer="974" from-port="2" to-layer="976" to-port="0" />
		<edge from-layer="975" from-port="0" to-layer="976" to-port="1" />
		<edge from-layer="976" from-port="2" to-layer="994" to-port="0" />
		<edge from-layer="976" from-port="2" to-layer="977" to-port="0" />
		<edge from-layer="977" from-port="1" to-layer="992" to-port="0" />
		<edge from-layer="977" from-port="1" to-layer="984" to-port="0" />
		<edge from-layer="978" from-port="0" to-layer="981" to-port="0" />
		<edge from-layer="978" from-port="0" to-layer="984" to-port="1" />
		<edge from-layer="979" from-port="0" to-layer="984" to-port="2" />
		<edge from-layer="980" from-port="0" to-layer="982" to-port="0" />
		<edge from-layer="981" from-port="1" to-layer="982" to-port="1" />
		<edge from-layer="982" from-port="2" to-layer="984" to-port="3" />
		<edge from-layer="983" from-port="0" to-layer="984" to-port="4" />
		<edge from-layer="984" from-port="5" to-layer="993" to-port="0" />
		<edge from-layer="985" from-port="0" to-layer="993" to-port="1" />
		<edge from-layer="986" from-port="0" to-layer="992" to-port="1" />
		<edge from-layer="986" from-port="0" to-layer="989" to-port="0" />
		<edge from-layer="987" from-port="0" to-layer="992" to-port="2" />
		<edge from-layer="988" from-port="0" to-layer="990" to-port="0" />
		<edge from-layer="989" from-port="1" to-layer="990" to-port="1" />
		<edge from-layer="990" from-port="2" to-layer="992" to-port="3" />
		<edge from-layer="991" from-port="0" to-layer="992" to-port="4" />
		<edge from-layer="992" from-port="5" to-layer="993" to-port="2" />
		<edge from-layer="993" from-port="3" to-layer="994" to-port="1" />
		<edge from-layer="994" from-port="2" to-layer="1073" to-port="0" />
		<edge from-layer="995" from-port="2" to-layer="996" to-port="0" />
		<edge from-layer="996" from-port="5" to-layer="997" to-port="0" />
		<edge from-layer="996" from-port="5" to-layer="998" to-port="0" />
		<edge from-layer="997" from-port="1" to-layer="998" to-port="1" />
		<edge from-layer="998" from-port="2" to-layer="999" to-port="0" />
		<edge from-layer="999" from-port="2" to-layer="1000" to-port="0" />
		<edge from-layer="1000" from-port="5" to-layer="1001" to-port="0" />
		<edge from-layer="1000" from-port="5" to-layer="1002" to-port="0" />
		<edge from-layer="1001" from-port="1" to-layer="1002" to-port="1" />
		<edge from-layer="1002" from-port="2" to-layer="1003" to-port="0" />
		<edge from-layer="1003" from-port="2" to-layer="1013" to-port="0" />
		<edge from-layer="1003" from-port="2" to-layer="1006" to-port="0" />
		<edge from-layer="1004" from-port="0" to-layer="1010" to-port="0" />
		<edge from-layer="1004" from-port="0" to-layer="1011" to-port="0" />
		<edge from-layer="1005" from-port="1" to-layer="1011" to-port="1" />
		<edge from-layer="1006" from-port="1" to-layer="1007" to-port="0" />
		<edge from-layer="1007" from-port="1" to-layer="1009" to-port="0" />
		<edge from-layer="1008" from-port="0" to-layer="1009" to-port="1" />
		<edge from-layer="1009" from-port="2" to-layer="1010" to-port="1" />
		<edge from-layer="1010" from-port="2" to-layer="1011" to-port="2" />
		<edge from-layer="1011" from-port="3" to-layer="1012" to-port="1" />
		<edge from-layer="1012" from-port="2" to-layer="1013" to-port="1" />
		<edge from-layer="1013" from-port="2" to-layer="1015" to-port="0" />
		<edge from-layer="1014" from-port="0" to-layer="1015" to-port="1" />
		<edge from-layer="1015" from-port="2" to-layer="1016" to-port="0" />
		<edge from-layer="1015" from-port="2" to-layer="1033" to-port="0" />
		<edge from-layer="1016" from-port="1" to-layer="1023" to-port="0" />
		<edge from-layer="1016" from-port="1" to-layer="1031" to-port="0" />
		<edge from-layer="1017" from-port="0" to-layer="1023" to-port="1" />
		<edge from-layer="1017" from-port="0" to-layer="1020" to-port="0" />
		<edge from-layer="1018" from-port="0" to-layer="1023" to-port="2" />
		<edge from-layer="1019" from-port="0" to-layer="1021" to-port="0" />
		<edge from-layer="1020" from-port="1" to-layer="1021" to-port="1" />
		<edge from-layer="1021" from-port="2" to-layer="1023" to-port="3" />
		<edge from-layer="1022" from-port="0" to-layer="1023" to-port="4" />
		<edge from-layer="1023" from-port="5" to-layer="1032" to-port="0" />
		<edge from-layer="1024" from-port="0" to-layer="1032" to-port="1" />
		<edge from-layer="1025" from-port="0" to-layer="1028" to-port="0" />
		<edge from-layer="1025" from-port="0" to-layer="1031" to-port="1" />
		<edge from-layer="1026" from-port="0" to-layer="1031" to-port="2" />
		<edge from-layer="1027" from-port="0" to-layer="1029" to-port="0" />
		<edge from-layer="1028" from-port="1" to-layer="1029" to-port="1" />
		<edge from-layer="1029" from-port="2" to-layer="1031" to-port="3" />
		<edge from-layer="1030" from-port="0" to-layer="1031" to-port="4" />
		<edge from-layer="1031" from-port="5" to-layer="1032" to-port="2" />
		<edge from-layer="1032" from-port="3" to-layer="1033" to-port="1" />
		<edge from-layer="1033" from-port="2" to-layer="1073" to-port="1" />
		<edge from-layer="1034" from-port="2" to-layer="1035" to-port="0" />
		<edge from-layer="1035" from-port="5" to-layer="1036" to-port="0" />
		<edge from-layer="1035" from-port="5" to-layer="1037" to-port="0" />
		<edge from-layer="1036" from-port="1" to-layer="1037" to-port="1" />
		<edge from-layer="1037" from-port="2" to-layer="1038" to-port="0" />
		<edge from-layer="1038" from-port="2" to-layer="1039" to-port="0" />
		<edge from-layer="1039" from-port="5" to-layer="1041" to-port="0" />
		<edge from-layer="1039" from-port="5" to-layer="1040" to-port="0" />
		<edge from-layer="1040" from-port="1" to-layer="1041" to-port="1" />
		<edge from-layer="1041" from-port="2" to-layer="1042" to-port="0" />
		<edge from-layer="1042" from-port="2" to-layer="1052" to-port="0" />
		<edge from-layer="1042" from-port="2" to-layer="1045" to-port="0" />
		<edge from-layer="1043" from-port="0" to-layer="1049" to-port="0" />
		<edge from-layer="1043" from-port="0" to-layer="1050" to-port="0" />
		<edge from-layer="1044" from-port="1" to-layer="1050" to-port="1" />
		<edge from-layer="1045" from-port="1" to-layer="1046" to-port="0" />
		<edge from-layer="1046" from-port="1" to-layer="1048" to-port="0" />
		<edge from-layer="1047" from-port="0" to-layer="1048" to-port="1" />
		<edge from-layer="1048" from-port="2" to-layer="1049" to-port="1" />
		<edge from-layer="1049" from-port="2" to-layer="1050" to-port="2" />
		<edge from-layer="1050" from-port="3" to-layer="1051" to-port="1" />
		<edge from-layer="1051" from-port="2" to-layer="1052" to-port="1" />
		<edge from-layer="1052" from-port="2" to-layer="1054" to-port="0" />
		<edge from-layer="1053" from-port="0" to-layer="1054" to-port="1" />
		<edge from-layer="1054" from-port="2" to-layer="1055" to-port="0" />
		<edge from-layer="1054" from-port="2" to-layer="1072" to-port="0" />
		<edge from-layer="1055" from-port="1" to-layer="1070" to-port="0" />
		<edge from-layer="1055" from-port="1" to-layer="1062" to-port="0" />
		<edge from-layer="1056" from-port="0" to-layer="1059" to-port="0" />
		<edge from-layer="1056" from-port="0" to-layer="1062" to-port="1" />
		<edge from-layer="1057" from-port="0" to-layer="1062" to-port="2" />
		<edge from-layer="1058" from-port="0" to-layer="1060" to-port="0" />
		<edge from-layer="1059" from-port="1" to-layer="1060" to-port="1" />
		<edge from-layer="1060" from-port="2" to-layer="1062" to-port="3" />
		<edge from-layer="1061" from-port="0" to-layer="1062" to-port="4" />
		<edge from-layer="1062" from-port="5" to-layer="1071" to-port="0" />
		<edge from-layer="1063" from-port="0" to-layer="1071" to-port="1" />
		<edge from-layer="1064" from-port="0" to-layer="1067" to-port="0" />
		<edge from-layer="1064" from-port="0" to-layer="1070" to-port="1" />
		<edge from-layer="1065" from-port="0" to-layer="1070" to-port="2" />
		<edge from-layer="1066" from-port="0" to-layer="1068" to-port="0" />
		<edge from-layer="1067" from-port="1" to-layer="1068" to-port="1" />
		<edge from-layer="1068" from-port="2" to-layer="1070" to-port="3" />
		<edge from-layer="1069" from-port="0" to-layer="1070" to-port="4" />
		<edge from-layer="1070" from-port="5" to-layer="1071" to-port="2" />
		<edge from-layer="1071" from-port="3" to-layer="1072" to-port="1" />
		<edge from-layer="1072" from-port="2" to-layer="1073" to-port="2" />
		<edge from-layer="1073" from-port="3" to-layer="1100" to-port="0" />
		<edge from-layer="1073" from-port="3" to-layer="1074" to-port="0" />
		<edge from-layer="1074" from-port="1" to-layer="1087" to-port="0" />
		<edge from-layer="1074" from-port="1" to-layer="1098" to-port="0" />
		<edge from-layer="1075" from-port="0" to-layer="1087" to-port="1" />
		<edge from-layer="1075" from-port="0" to-layer="1084" to-port="0" />
		<edge from-layer="1076" from-port="0" to-layer="1078" to-port="0" />
		<edge from-layer="1077" from-port="0" to-layer="1078" to-port="1" />
		<edge from-layer="1078" from-port="2" to-layer="1080" to-port="0" />
		<edge from-layer="1079" from-port="0" to-layer="1080" to-port="1" />
		<edge from-layer="1080" from-port="2" to-layer="1082" to-port="0" />
		<edge from-layer="1080" from-port="2" to-layer="1090" to-port="0" />
		<edge from-layer="1081" from-port="0" to-layer="1082" to-port="1" />
		<edge from-layer="1082" from-port="2" to-layer="1087" to-port="2" />
		<edge from-layer="1083" from-port="0" to-layer="1085" to-port="0" />
		<edge from-layer="1084" from-port="1" to-layer="1085" to-port="1" />
		<edge from-layer="1085" from-port="2" to-layer="1087" to-port="3" />
		<edge from-layer="1086" from-port="0" to-layer="1087" to-port="4" />
		<edge from-layer="1087" from-port="5" to-layer="1099" to-port="0" />
		<edge from-layer="1088" from-port="0" to-layer="1099" to-port="1" />
		<edge from-layer="1089" from-port="0" to-layer="1090" to-port="1" />
		<edge from-layer="1090" from-port="2" to-layer="1092" to-port="0" />
		<edge from-layer="1091" from-port="0" to-layer="1092" to-port="1" />
		<edge from-layer="1092" from-port="2" to-layer="1095" to-port="0" />
		<edge from-layer="1092" from-port="2" to-layer="1098" to-port="1" />
		<edge from-layer="1093" from-port="0" to-layer="1098" to-port="2" />
		<edge from-layer="1094" from-port="0" to-layer="1096" to-port="0" />
		<edge from-layer="1095" from-port="1" to-layer="1096" to-port="1" />
		<edge from-layer="1096" from-port="2" to-layer="1098" to-port="3" />
		<edge from-layer="1097" from-port="0" to-layer="1098" to-port="4" />
		<edge from-layer="1098" from-port="5" to-layer="1099" to-port="2" />
		<edge from-layer="1099" from-port="3" to-layer="1100" to-port="1" />
		<edge from-layer="1100" from-port="2" to-layer="1101" to-port="0" />
		<edge from-layer="1101" from-port="1" to-layer="1102" to-port="0" />
		<edge from-layer="1102" from-port="1" to-layer="1104" to-port="0" />
		<edge from-layer="1103" from-port="0" to-layer="1104" to-port="1" />
		<edge from-layer="1104" from-port="2" to-layer="1106" to-port="0" />
		<edge from-layer="1105" from-port="0" to-layer="1106" to-port="1" />
		<edge from-layer="1106" from-port="2" to-layer="1117" to-port="0" />
		<edge from-layer="1107" from-port="0" to-layer="1108" to-port="1" />
		<edge from-layer="1108" from-port="2" to-layer="1116" to-port="1" />
		<edge from-layer="1109" from-port="0" to-layer="1131" to-port="0" />
		<edge from-layer="1109" from-port="0" to-layer="1111" to-port="0" />
		<edge from-layer="1110" from-port="0" to-layer="1111" to-port="1" />
		<edge from-layer="1111" from-port="2" to-layer="1116" to-port="2" />
		<edge from-layer="1112" from-port="0" to-layer="1113" to-port="1" />
		<edge from-layer="1113" from-port="2" to-layer="1116" to-port="3" />
		<edge from-layer="1114" from-port="0" to-layer="1115" to-port="1" />
		<edge from-layer="1115" from-port="2" to-layer="1116" to-port="4" />
		<edge from-layer="1116" from-port="5" to-layer="1117" to-port="1" />
		<edge from-layer="1117" from-port="2" to-layer="1126" to-port="0" />
		<edge from-layer="1117" from-port="2" to-layer="1136" to-port="0" />
		<edge from-layer="1118" from-port="0" to-layer="1119" to-port="1" />
		<edge from-layer="1119" from-port="2" to-layer="1126" to-port="1" />
		<edge from-layer="1120" from-port="0" to-layer="1121" to-port="1" />
		<edge from-layer="1121" from-port="2" to-layer="1126" to-port="2" />
		<edge from-layer="1122" from-port="0" to-layer="1123" to-port="1" />
		<edge from-layer="1123" from-port="2" to-layer="1126" to-port="3" />
		<edge from-layer="1124" from-port="0" to-layer="1125" to-port="1" />
		<edge from-layer="1125" from-port="2" to-layer="1126" to-port="4" />
		<edge from-layer="1126" from-port="5" to-layer="1127" to-port="1" />
		<edge from-layer="1127" from-port="2" to-layer="1138" to-port="0" />
		<edge from-layer="1128" from-port="0" to-layer="1129" to-port="1" />
		<edge from-layer="1129" from-port="2" to-layer="1136" to-port="1" />
		<edge from-layer="1130" from-port="0" to-layer="1131" to-port="1" />
		<edge from-layer="1131" from-port="2" to-layer="1136" to-port="2" />
		<edge from-layer="1132" from-port="0" to-layer="1133" to-port="1" />
		<edge from-layer="1133" from-port="2" to-layer="1136" to-port="3" />
		<edge from-layer="1134" from-port="0" to-layer="1135" to-port="1" />
		<edge from-layer="1135" from-port="2" to-layer="1136" to-port="4" />
		<edge from-layer="1136" from-port="5" to-layer="1137" to-port="1" />
		<edge from-layer="1137" from-port="2" to-layer="1138" to-port="1" />
		<edge from-layer="1138" from-port="2" to-layer="1139" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
	</rt_info>
</net>
