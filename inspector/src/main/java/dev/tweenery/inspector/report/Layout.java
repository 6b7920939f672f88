package dev.tweenery.inspector.report;

import dev.tweenery.inspector.capture.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Has the Eclipse Layout Kernel place a shape's boxes in layers from left to right, and route its edges. */
final class Layout {
    // The page's style sheet fills boxes of these sizes.
    private static final int WIDTH = 168;
    private static final int MARGIN = 5;
    private static final int ROW = 18;

    private Layout() {}

    static Map<String, Object> of(Pieces.Shape shape) {
        // This registers the types of the options below.
        LayoutMetaDataService.getInstance();
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(LayeredOptions.DIRECTION, Direction.RIGHT);
        graph.setProperty(LayeredOptions.PADDING, new ElkPadding(2));
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, 12.0);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 28.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 14.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 7.0);
        List<ElkNode> boxes = new ArrayList<>();
        for (int rows : shape.rows()) {
            ElkNode box = ElkGraphUtil.createNode(graph);
            box.setDimensions(WIDTH, 2 * MARGIN + ROW * (rows + 1));
            box.setProperty(LayeredOptions.PORT_CONSTRAINTS, PortConstraints.FIXED_POS);
            boxes.add(box);
        }
        List<ElkEdge> edges = new ArrayList<>();
        Map<List<Integer>, ElkPort> inlets = new HashMap<>();
        List<ElkPort> outlets =
                boxes.stream().map(box -> port(box, PortSide.EAST, -1)).toList();
        for (Pieces.Edge edge : shape.edges()) {
            ElkPort inlet = inlets.computeIfAbsent(
                    List.of(edge.child(), edge.row()),
                    unused -> port(boxes.get(edge.child()), PortSide.WEST, edge.row()));
            edges.add(ElkGraphUtil.createSimpleEdge(outlets.get(edge.parent()), inlet));
        }
        new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());
        return Json.object(
                "width", graph.getWidth(),
                "height", graph.getHeight(),
                "boxes", boxes.stream().map(Layout::bounds).toList(),
                "sources", shape.edges().stream().map(Pieces.Edge::parent).toList(),
                "routes", edges.stream().map(Layout::route).toList());
    }

    /** A port level with a row, or with -1 the heading. */
    private static ElkPort port(ElkNode box, PortSide side, int row) {
        ElkPort port = ElkGraphUtil.createPort(box);
        port.setProperty(LayeredOptions.PORT_SIDE, side);
        port.setLocation(side == PortSide.EAST ? WIDTH : 0, MARGIN + ROW * (row + 1.5));
        return port;
    }

    private static List<Double> bounds(ElkNode box) {
        return List.of(box.getX(), box.getY(), box.getWidth(), box.getHeight());
    }

    private static List<Double> route(ElkEdge edge) {
        List<Double> points = new ArrayList<>();
        for (ElkEdgeSection section : edge.getSections()) {
            Collections.addAll(points, section.getStartX(), section.getStartY());
            section.getBendPoints().forEach(bend -> Collections.addAll(points, bend.getX(), bend.getY()));
            Collections.addAll(points, section.getEndX(), section.getEndY());
        }
        return points;
    }
}
